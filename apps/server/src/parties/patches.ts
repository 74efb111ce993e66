import {
  diff,
  type BoutView,
  type PartyView,
  type Patch,
  type PersonView,
} from '@moropinzee/protocol';
import type { Courier } from '../documents/live-kind.ts';
import type { Peer } from '../peer.ts';

/** With presence, reactions and a room's views, a phone then gets less than 5 kB a second. */
const BYTES_PER_SECOND = 3000;
const MOST_AT_ONCE = 800;

type Parcel = { readonly view: PartyView; readonly patch: Patch | null; readonly bytes: number };

/** Stands in for one person or bout of a new view: it gives that, or else what was last sent. */
type Choose = <Item>(key: string, old: Item | undefined, fresh: Item) => Item | undefined;

/**
 * Sends a party's views as patches. News of other people and their bouts, which is nearly all of
 * a large view, is rationed, the oldest first. None is sent to a phone that is in a match.
 */
export class PartyPatches implements Courier<PartyView> {
  readonly #socket: Peer['socket'];
  #sent: PartyView | undefined;
  #waiting: readonly string[] = [];
  #allowance = MOST_AT_ONCE;
  #countedAt = performance.now();

  constructor({ socket }: Peer) {
    this.#socket = socket;
  }

  send(view: PartyView): void {
    this.#post({ view, patch: diff(this.#sent, view) });
  }

  offer(view: PartyView): boolean {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * BYTES_PER_SECOND;
    this.#allowance = Math.min(MOST_AT_ONCE, this.#allowance + earned);
    this.#countedAt = now;

    const sent = this.#sent;
    const playing = view.yourRoom !== null;
    let parcel = this.#wrap(view);
    if ((playing || parcel.bytes > this.#allowance) && sent && canWait(sent, view)) {
      parcel = this.#wrap(this.#ration(sent, view));
    }
    this.#allowance -= parcel.bytes;
    this.#post(parcel);
    // The end of a match is news in itself, and brings the rest.
    return parcel.view === view || playing;
  }

  #ration(sent: PartyView, view: PartyView): PartyView {
    const costs = new Map<string, number>();
    blend(sent, view, (key, old, fresh) => {
      const change = diff(old, fresh);
      if (change) costs.set(key, key.length + sizeOf(change));
      return fresh;
    });

    let bytes = view.yourRoom === null ? this.#allowance : 0;
    const left = new Set([...this.#waiting.filter((key) => costs.has(key)), ...costs.keys()]);
    for (const key of left) {
      if (bytes <= 0) break;
      bytes -= costs.get(key) ?? 0;
      left.delete(key);
    }
    this.#waiting = [...left];
    if (left.size === 0) return view;
    return blend(sent, view, (key, old, fresh) => (left.has(key) ? old : fresh));
  }

  #wrap(view: PartyView): Parcel {
    const patch = diff(this.#sent, view);
    return { view, patch, bytes: sizeOf(patch) };
  }

  #post({ view, patch }: Omit<Parcel, 'bytes'>): void {
    this.#sent = view;
    if (patch) this.#socket.emit('party:patch', { party: view.id, patch });
  }
}

/** Whether the new view would make sense with some of the old one's people and bouts. */
function canWait(sent: PartyView, { edition, phase, madeUpNames }: PartyView): boolean {
  return edition === sent.edition && phase === sent.phase && madeUpNames === sent.madeUpNames;
}

/** The new view, but for the choice made of each person and bout that is not the viewer's concern. */
function blend(sent: PartyView, view: PartyView, choose: Choose): PartyView {
  const isClose = (id: string | null): boolean =>
    id !== null && (id === view.you || id === view.following);
  const known = new Map(sent.people.map((person) => [person.id, person]));

  function person(fresh: PersonView): PersonView | [] {
    const old = known.get(fresh.id);
    // Once the party has started, a queue may name someone who has just come.
    if (!old && view.phase !== 'lobby') return fresh;
    // A name that the host has removed does not wait either.
    if (isClose(fresh.id) || fresh.id === view.host || fresh.status === 'removed') return fresh;
    return choose(`person ${fresh.id}`, old, fresh) ?? [];
  }
  function bout(fresh: BoutView, stage: number, index: number): BoutView {
    if (fresh.players.some(isClose)) return fresh;
    return choose(`bout ${stage} ${index}`, sent.bracket?.[stage]?.[index], fresh) ?? fresh;
  }
  const bracket = view.bracket?.map((bouts, stage) =>
    bouts.map((each, index) => bout(each, stage, index)),
  );
  return { ...view, people: view.people.flatMap(person), bracket: bracket ?? null };
}

function sizeOf(patch: unknown): number {
  return Buffer.byteLength(JSON.stringify(patch));
}
