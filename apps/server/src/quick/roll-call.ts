import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { parseJson } from '../documents/kind.ts';
import type { Nodes } from '../health/nodes.ts';
import type { Bus, Stop } from '../store/store.ts';
import type { Waiter } from './document.ts';

const CHANNEL = 'roll-call';
/** A node that has just died is still thought alive, and will never answer. */
const PATIENCE_MS = 500;

const waiters = z.array(z.object({ player: z.string(), room: z.string() }));
const message = z.discriminatedUnion('is', [
  z.object({ is: z.literal('question'), call: z.string(), waiters }),
  z.object({ is: z.literal('answer'), call: z.string(), room: z.nullable(z.string()) }),
]);

/** Finds out who is still waiting, on any node. Nothing of this is stored. */
export class RollCall {
  readonly #bus: Bus;
  readonly #nodes: Nodes;
  readonly #isHere: (waiter: Waiter) => boolean;
  readonly #calls = new Map<string, (room: string | null) => void>();

  constructor(bus: Bus, nodes: Nodes, isHere: (waiter: Waiter) => boolean) {
    this.#bus = bus;
    this.#nodes = nodes;
    this.#isHere = isHere;
  }

  start(): Promise<Stop> {
    return this.#bus.subscribe(CHANNEL, (text) => this.#heard(text));
  }

  /** One of these who has their room open now, or null. */
  async anyPresent(candidates: readonly Waiter[]): Promise<Waiter | null> {
    const here = candidates.find(this.#isHere);
    if (here || candidates.length === 0 || this.#nodes.alone) return here ?? null;
    const room = await this.#ask(candidates);
    return candidates.find((waiter) => waiter.room === room) ?? null;
  }

  #ask(candidates: readonly Waiter[]): Promise<string | null> {
    const call = nanoid();
    let unanswered = this.#nodes.others;
    return new Promise((resolve) => {
      const finish = (room: string | null): void => {
        clearTimeout(timer);
        this.#calls.delete(call);
        resolve(room);
      };
      const timer = setTimeout(() => finish(null), PATIENCE_MS);
      this.#calls.set(call, (room) => {
        unanswered -= 1;
        if (room !== null || unanswered === 0) finish(room);
      });
      this.#publish({ is: 'question', call, waiters: [...candidates] });
    });
  }

  #heard(text: string | null): void {
    const { data } = message.safeParse(parseJson(text ?? ''));
    if (data?.is === 'answer') this.#calls.get(data.call)?.(data.room);
    if (data?.is !== 'question' || this.#calls.has(data.call)) return;
    const room = data.waiters.find(this.#isHere)?.room ?? null;
    this.#publish({ is: 'answer', call: data.call, room });
  }

  #publish(content: z.output<typeof message>): void {
    this.#bus.publish(CHANNEL, JSON.stringify(content));
  }
}
