import { diff, type PartyView } from '@moropinzee/protocol';
import type { Courier } from '../documents/live-kind.ts';
import type { Peer } from '../peer.ts';

/** With presence, reactions and a room's views, a phone then gets less than 5 kB a second. */
const BYTES_PER_SECOND = 3000;

/**
 * Sends a party's views as patches. News of other people, which is nearly all of a large view,
 * waits while the phone is in a match, and until the last patch has been paid for in time.
 */
export class PartyPatches implements Courier<PartyView> {
  readonly #socket: Peer['socket'];
  #sent: PartyView | undefined;
  #paidAt = 0;

  constructor({ socket }: Peer) {
    this.#socket = socket;
  }

  send(view: PartyView): void {
    this.#patch(view);
  }

  offer(view: PartyView): boolean {
    const [sent, now] = [this.#sent, performance.now()];
    const playing = view.yourRoom !== null;
    if (sent && canWait(sent, view) && (playing || now < this.#paidAt)) {
      const { people, bracket, queue, version } = sent;
      const own = { ...view, people, bracket, queue };
      if (diff(sent, { ...own, version })) this.#patch(own);
      // The end of a match is news in itself, and brings the rest.
      return playing;
    }
    const bytes = Buffer.byteLength(JSON.stringify(this.#patch(view)));
    this.#paidAt = Math.max(this.#paidAt, now) + (bytes * 1000) / BYTES_PER_SECOND;
    return true;
  }

  #patch(view: PartyView): unknown {
    const patch = diff(this.#sent, view);
    this.#sent = view;
    if (patch) this.#socket.emit('party:patch', { party: view.id, patch });
    return patch;
  }
}

/** Whether the new view would make sense with the old one's people and bouts. */
function canWait(sent: PartyView, { edition, phase, host, madeUpNames }: PartyView): boolean {
  const knowsHost = host === null || sent.people.some(({ id }) => id === host);
  const sameStage = edition === sent.edition && phase === sent.phase;
  return sameStage && knowsHost && madeUpNames === sent.madeUpNames;
}
