import * as z from 'zod/mini';
import type { Peer } from '../peer.ts';
import type { Nodes } from '../store/nodes.ts';
import type { Stop } from '../store/store.ts';
import { Throttle } from './throttle.ts';

const INTERVAL_MS = 1000;

/** Who has a room or party open. `watchers` came by a watch link, and stay nameless. */
export type Attendance = { readonly players: readonly string[]; readonly watchers: number };

type Attended = {
  readonly followers: ReadonlyMap<Peer, { readonly watch: boolean; readonly unseen: boolean }>;
  showPresence(everyone: Attendance): void;
};

const record = z.object({
  node: z.string(),
  players: z.array(z.string()),
  watchers: z.number(),
  /** Asks the other nodes for their records in return. */
  ask: z.boolean(),
});

/** The attendance of one room or party across all nodes. It is never stored. */
export class Presence {
  readonly #channel: string;
  readonly #document: Attended;
  readonly #nodes: Nodes;
  readonly #throttle = new Throttle(INTERVAL_MS, () => this.#show());
  #changedHere = false;
  #elsewhere: readonly z.output<typeof record>[] = [];

  constructor(key: string, document: Attended, nodes: Nodes) {
    this.#channel = `presence:${key}`;
    this.#document = document;
    this.#nodes = nodes;
  }

  async start(): Promise<Stop> {
    const stop = await this.#nodes.listen(this.#channel, record, (heard) => this.#heard(heard));
    this.#announce({ ask: true });
    return () => {
      stop();
      this.#throttle.cancel();
      this.#announce({ ask: false });
    };
  }

  /** Has the followers shown who is present, within a second. */
  refresh(): void {
    this.#throttle.request();
  }

  /** Like `refresh`, and the other nodes are told too. */
  changedHere(): void {
    this.#changedHere = true;
    this.refresh();
  }

  everyone(): Attendance {
    const records = [
      this.#here(),
      ...this.#elsewhere.filter(({ node }) => this.#nodes.isAlive(node)),
    ];
    return {
      players: [...new Set(records.flatMap(({ players }) => players))],
      watchers: records.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }

  #here(): Attendance {
    const all = [...this.#document.followers].filter(([, { unseen }]) => !unseen);
    const players = all.filter(([, { watch }]) => !watch).map(([{ player }]) => player);
    return { players, watchers: all.length - players.length };
  }

  #show(): void {
    if (this.#changedHere) this.#announce({ ask: false });
    this.#changedHere = false;
    this.#document.showPresence(this.everyone());
  }

  #announce({ ask }: { readonly ask: boolean }): void {
    this.#nodes.tell(this.#channel, { node: this.#nodes.self, ...this.#here(), ask });
  }

  #heard(heard: z.output<typeof record> | null): void {
    if (heard?.node === this.#nodes.self) return;
    this.#elsewhere = heard
      ? [...this.#elsewhere.filter(({ node }) => node !== heard.node), heard]
      : [];
    if (!heard || heard.ask) this.#announce({ ask: !heard });
    this.refresh();
  }
}
