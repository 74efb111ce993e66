import * as z from 'zod/mini';
import { parseJson } from '../documents/format.ts';
import type { Bus, Stop } from '../store/store.ts';
import type { Nodes } from './nodes.ts';

/** Who has a room or party open. `watchers` came by a watch link, and stay nameless. */
export type Attendance = { readonly players: readonly string[]; readonly watchers: number };

export type RollKeeper = {
  /** Who is here on this node. */
  attendance(): Attendance;
  attendanceChanged(): void;
};

const record = z.object({
  node: z.string(),
  players: z.array(z.string()),
  watchers: z.number(),
  /** Asks the other nodes for their records in return. */
  ask: z.boolean(),
});

/** The attendance of one room or party across all nodes. It is never stored. */
export class Roll {
  readonly #channel: string;
  readonly #keeper: RollKeeper;
  readonly #bus: Bus;
  readonly #nodes: Nodes;
  #elsewhere: Map<string, Attendance> | null = null;
  #unsubscribe: Stop | null = null;

  constructor(key: string, keeper: RollKeeper, bus: Bus, nodes: Nodes) {
    this.#channel = `presence:${key}`;
    this.#keeper = keeper;
    this.#bus = bus;
    this.#nodes = nodes;
  }

  async open(): Promise<void> {
    this.#unsubscribe = await this.#bus.subscribe(this.#channel, (text) => this.#heard(text));
    this.#publish(this.#keeper.attendance(), true);
  }

  /** Tells the other nodes who is here now. */
  announce(): void {
    this.#publish(this.#keeper.attendance(), false);
  }

  everyone(): Attendance {
    const others = [...(this.#elsewhere ?? [])].filter(([node]) => this.#nodes.isAlive(node));
    const records = [this.#keeper.attendance(), ...others.map(([, attendance]) => attendance)];
    return {
      players: [...new Set(records.flatMap(({ players }) => players))],
      watchers: records.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }

  close(): void {
    if (!this.#unsubscribe) return;
    this.#unsubscribe();
    this.#publish({ players: [], watchers: 0 }, false);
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
      this.#publish(this.#keeper.attendance(), true);
    } else {
      const { data } = record.safeParse(parseJson(text));
      if (!data || data.node === this.#nodes.self) return;
      this.#elsewhere ??= new Map();
      this.#elsewhere.set(data.node, data);
      if (data.ask) this.announce();
    }
    this.#keeper.attendanceChanged();
  }
}
