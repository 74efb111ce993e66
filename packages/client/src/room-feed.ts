import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import type { Connection } from './connection.ts';
import { follow, type FeedState, type Source } from './feed.ts';
import type { Stop } from './listeners.ts';

export type RoomFeedState = FeedState<RoomView, RoomPresence>;

/** `room` is an id, a code or a link. */
export function followRoom(
  connection: Connection,
  { room, watch = false }: { readonly room: string; readonly watch?: boolean },
  listener: (state: RoomFeedState) => void,
): Stop {
  const source: Source<RoomView, RoomPresence> = {
    open: (key, wanted) => connection.send('room:open', { room: key, watch }, wanted),
    close: (id) => connection.tell('room:close', { room: id }),
    onView: (heard) => connection.on('room:view', heard),
    onPresence: (heard) => connection.on('room:presence', (now) => heard(now.room, now)),
    onGone: (heard) => connection.on('room:gone', (gone) => heard(gone.room)),
  };
  return follow(connection, source, room, listener);
}
