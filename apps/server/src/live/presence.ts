import * as z from 'zod/mini';
import { parseJson } from '../documents/kind.ts';
import type { Nodes } from '../health/nodes.ts';
import type { Bus, Stop } from '../store/store.ts';
import { Throttle } from './throttle.ts';

/** Who has a room or party open. `watchers` came by a watch link, and stay nameless. */
export type Attendance = { readonly players: readonly string[]; readonly watchers: number };

const INTERVAL_MS = 1000;

type Audience = {
  /** Who is here on this node. */
  attendance(): Attendance;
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
  readonly #audience: Audience;
  readonly #bus: Bus;
  readonly #nodes: Nodes;
  readonly #throttle = new Throttle(INTERVAL_MS, () => this.#show());
  #changedHere = false;
  #elsewhere: Map<string, Attendance> | null = null;
  #unsubscribe: Stop | null = null;

  constructor(key: string, audience: Audience, bus: Bus, nodes: Nodes) {
    this.#channel = `presence:${key}`;
    this.#audience = audience;
    this.#bus = bus;
    this.#nodes = nodes;
  }

  async open(): Promise<void> {
    this.#unsubscribe = await this.#bus.subscribe(this.#channel, (text) => this.#heard(text));
    this.#announce({ ask: true });
  }

  /** Has the audience shown who is present, within a second. */
  refresh(): void {
    this.#throttle.request();
  }

  /** Like `refresh`, and the other nodes are told too. */
  changedHere(): void {
    this.#changedHere = true;
    this.refresh();
  }

  close(): void {
    this.#throttle.cancel();
    if (!this.#unsubscribe) return;
    this.#unsubscribe();
    this.#publish({ players: [], watchers: 0 }, false);
  }

  #show(): void {
    if (this.#changedHere) this.#announce({ ask: false });
    this.#changedHere = false;
    this.#audience.showPresence(this.#everyone());
  }

  #everyone(): Attendance {
    const others = [...(this.#elsewhere ?? [])].filter(([node]) => this.#nodes.isAlive(node));
    const records = [this.#audience.attendance(), ...others.map(([, attendance]) => attendance)];
    return {
      players: [...new Set(records.flatMap(({ players }) => players))],
      watchers: records.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }

  /** Tells the other nodes who is here now. */
  #announce({ ask }: { readonly ask: boolean }): void {
    this.#publish(this.#audience.attendance(), ask);
  }

  #publish(attendance: Attendance, ask: boolean): void {
    this.#bus.publish(
      this.#channel,
      JSON.stringify({ node: this.#nodes.self, ...attendance, ask }),
    );
  }

  #heard(text: string | null): void {
    if (text === null) {
      this.#elsewhere = null;
      this.#announce({ ask: true });
    } else {
      const { data } = record.safeParse(parseJson(text));
      if (!data || data.node === this.#nodes.self) return;
      this.#elsewhere ??= new Map();
      this.#elsewhere.set(data.node, data);
      if (data.ask) this.#announce({ ask: false });
    }
    this.refresh();
  }
}
