import type { PartyPresence, PartyView } from '@moropinzee/protocol';
import type { Connection } from './connection.ts';
import { follow, type FeedState, type Source } from './feed.ts';
import type { Stop } from './listeners.ts';

export type PartyFeedState = FeedState<PartyView, PartyPresence>;

/** `party` is an id, a code or a link. */
export function followParty(
  connection: Connection,
  { party, watch = false }: { readonly party: string; readonly watch?: boolean },
  listener: (state: PartyFeedState) => void,
): Stop {
  const source: Source<PartyView, PartyPresence> = {
    open: (key, wanted) => connection.send('party:open', { party: key, watch }, wanted),
    close: (id) => connection.tell('party:close', { party: id }),
    onView: (heard) => connection.on('party:view', heard),
    onPresence: (heard) => connection.on('party:presence', (now) => heard(now.party, now)),
    onGone: (heard) => connection.on('party:gone', (gone) => heard(gone.party)),
  };
  return follow(connection, source, party, listener);
}
