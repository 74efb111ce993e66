import { once } from 'node:events';
import { phaseOf } from '@moropinzee/game';
import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import type { Peer } from '../peer.ts';
import type { Rooms } from '../rooms/document.ts';
import type { Nodes } from '../store/nodes.ts';
import { waiter, type Waiter } from './documents.ts';

const CHANNEL = 'roll-call';
const PONG_MS = 2500;
/** A node that has just died is still thought alive, and will never answer. */
const PATIENCE_MS = PONG_MS + 500;

const message = z.discriminatedUnion('is', [
  z.object({ is: z.literal('question'), call: z.string(), waiters: z.array(waiter) }),
  z.object({ is: z.literal('answer'), call: z.string(), room: z.nullable(z.string()) }),
]);

/** Finds out who is really still in a quick room, on any node. Nothing of this is stored. */
export class RollCall {
  readonly #nodes: Nodes;
  readonly #rooms: Rooms;
  readonly #calls = new Map<string, (room: string | null) => void>();
  readonly #searching = new Set<{ readonly peer: Peer }>();

  constructor(nodes: Nodes, rooms: Rooms) {
    this.#nodes = nodes;
    this.#rooms = rooms;
  }

  async start(): Promise<void> {
    // A stranger who is being waited for is called too, so that one who has gone soon shows as away.
    this.#rooms.onSave(async (_transaction, _before, room) => {
      if (room?.kind !== 'quick' || phaseOf(room) !== 'playing') return;
      const awaited = room.seats.filter((_, seat) => room.match.picks[seat] === null);
      const players = awaited.length === 1 ? (awaited[0]?.players ?? []) : [];
      void this.findPresent(players.map((player) => ({ player, room: room.id })));
    });

    await this.#nodes.listen(CHANNEL, message, (heard) => {
      if (heard?.is === 'answer') this.#calls.get(heard.call)?.(heard.room);
      if (heard?.is === 'question') void this.#answer(heard.call, heard.waiters);
    });
  }

  /** A player counts as present from asking for a match until they have its room open. */
  async whileSearching<Result>(peer: Peer, search: () => Promise<Result>): Promise<Result> {
    const entry = { peer };
    this.#searching.add(entry);
    return search().finally(() => this.#searching.delete(entry));
  }

  async findPresent(waiters: readonly Waiter[]): Promise<Waiter | null> {
    if (waiters.length === 0) return null;
    const call = nanoid();
    let unanswered = this.#nodes.count;
    const found = await new Promise<string | null>((resolve) => {
      setTimeout(() => resolve(null), PATIENCE_MS).unref();
      this.#calls.set(call, (room) => {
        unanswered -= 1;
        if (room !== null || unanswered === 0) resolve(room);
      });
      this.#nodes.tell(CHANNEL, { is: 'question', call, waiters });
    });
    this.#calls.delete(call);
    return waiters.find(({ room }) => room === found) ?? null;
  }

  async #answer(call: string, waiters: readonly Waiter[]): Promise<void> {
    const room = await Promise.any(waiters.map((each) => this.#confirm(each))).catch(() => null);
    this.#nodes.tell(CHANNEL, { is: 'answer', call, room });
  }

  /** Rejects unless the waiter is on this node, and alive. */
  async #confirm({ player, room }: Waiter): Promise<string> {
    const isTheirs = ({ peer }: { readonly peer: Peer }): boolean =>
      peer.player === player && peer.socket.connected;
    if ([...this.#searching].some(isTheirs)) return room;
    const followers = [...(this.#rooms.opened.get(room)?.followers.values() ?? [])];
    await Promise.any(
      followers.filter((each) => isTheirs(each) && !each.watch && !each.unseen).map(ping),
    );
    return room;
  }
}

/** Brings socket.io's own ping forward, which every client answers. One that does not is ended. */
async function ping({ peer }: { readonly peer: Peer }): Promise<void> {
  const { conn } = peer.socket;
  conn['sendPacket']('ping');
  try {
    await once(conn, 'heartbeat', { signal: AbortSignal.timeout(PONG_MS) });
  } catch (silence) {
    conn.close(true);
    throw silence;
  }
}
