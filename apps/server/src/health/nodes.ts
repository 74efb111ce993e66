import { nanoid } from 'nanoid';
import type { Bus, Stop } from '../store/store.ts';

const CHANNEL = 'nodes';
const HEARTBEAT_MS = 500;
const SILENCE_MS = 7000;

/**
 * Which other nodes are alive. A node's presence records expire with its one heartbeat,
 * so an idle room costs no traffic of its own.
 */
export class Nodes {
  readonly self = nanoid();
  readonly #bus: Bus;
  readonly #heardAt = new Map<string, number>();
  readonly #listeners: (() => void)[] = [];

  constructor(bus: Bus) {
    this.#bus = bus;
  }

  get alone(): boolean {
    return this.#heardAt.size === 0;
  }

  get others(): number {
    return this.#heardAt.size;
  }

  /** How long the quietest of the other nodes has gone unheard. */
  get silentMs(): number {
    return this.alone ? 0 : performance.now() - Math.min(...this.#heardAt.values());
  }

  isAlive(node: string): boolean {
    return this.#heardAt.has(node);
  }

  /** Calls the listener when a node comes or goes. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async start(): Promise<Stop> {
    const unsubscribe = await this.#bus.subscribe(CHANNEL, (node) => this.#heard(node));
    const timer = setInterval(() => {
      this.#beat();
      this.#forgetSilent();
    }, HEARTBEAT_MS);
    this.#beat();
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  #beat(): void {
    this.#bus.publish(CHANNEL, this.self);
  }

  #heard(node: string | null): void {
    if (node === this.self) return;
    if (node === null) return this.#beat();

    const isNew = !this.#heardAt.has(node);
    this.#heardAt.set(node, performance.now());
    if (!isNew) return;
    this.#beat();
    this.#changed();
  }

  #forgetSilent(): void {
    for (const [node, heardAt] of this.#heardAt) {
      if (performance.now() - heardAt < SILENCE_MS) continue;
      this.#heardAt.delete(node);
      this.#changed();
    }
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
