import {
  PROTOCOL_VERSION,
  type CommandName,
  type Hello,
  type Payloads,
  type Replies,
  type ServerEvents,
  type WireRefusal,
} from '@moropinzee/protocol';
import { io, type Socket } from 'socket.io-client';

/** Silence for this long means that the link is dead, though the socket may not know it yet. */
const ACK_TIMEOUT_MS = 8000;
const PROBE_TIMEOUT_MS = 2500;
const LONGEST_PAUSE_MS = 2000;
const REFUSED_PAUSE_MS = 5000;

/** A retry of one of these would undo a later one, so they go out one at a time. */
const LAST_ONE_WINS = /:(settings|rename|pause|handover)$/;

const ABANDONED: WireRefusal = {
  ok: false,
  code: 'unavailable',
  message: 'The command was given up.',
};

export type Status =
  | { readonly is: 'connecting' | 'online' | 'offline' }
  /** The server answers, but cannot serve commands or has turned the connection away. */
  | { readonly is: 'unavailable' | 'refused'; readonly message: string };

/** A view that comes in an acknowledgement is reported as a view event too. */
export type ConnectionEvents = ServerEvents & { status: Status };

export type Stop = () => void;

type Listeners = {
  [Name in keyof ConnectionEvents]?: Set<(value: ConnectionEvents[Name]) => void>;
};

/** One player's link to one server. It reconnects by itself, and repeats unanswered commands. */
export class Connection {
  status: Status = { is: 'connecting' };
  hello: Hello | null = null;
  readonly #socket: Socket;
  readonly #listeners: Listeners = {};
  #waitingForLink: (() => void)[] = [];
  #lastInOrder: Promise<unknown> = Promise.resolve();
  #clockOffset = 0;
  #trouble: string | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  /** `server` is the address of the home page, which may have a path. */
  constructor(server: string, token: string) {
    const { origin, pathname } = new URL(server);
    this.#socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth: { protocol: PROTOCOL_VERSION, token },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: ACK_TIMEOUT_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: LONGEST_PAUSE_MS,
    });
    this.on('server:hello', (hello) => this.#greeted(hello));
    this.on('server:status', ({ trouble }) => this.#linked(trouble));
    this.#socket.onAny((name, value) => this.#emit(name, value));
    this.#socket.on('disconnect', () => this.#lost({ is: 'offline' }));
    this.#socket.on('connect_error', ({ message }) => {
      this.#lost(this.#socket.active ? { is: 'offline' } : { is: 'refused', message });
    });
  }

  /** The time on the server's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  on<Name extends keyof ConnectionEvents>(
    name: Name,
    listener: (value: ConnectionEvents[Name]) => void,
  ): Stop {
    const all: { [Key in Name]?: Set<(value: ConnectionEvents[Key]) => void> } = this.#listeners;
    const listeners = (all[name] ??= new Set()).add(listener);
    return () => void listeners.delete(listener);
  }

  /**
   * Resolves with the server's decision, however long that takes: every command is safe to repeat.
   * After `close`, or once `wanted` turns false, it gives up with `unavailable`.
   */
  send<Name extends CommandName>(
    command: Name,
    payload: Payloads[Name],
    wanted: () => boolean = () => true,
  ): Promise<Replies[Name] | WireRefusal> {
    const deliver = (): Promise<Replies[Name] | WireRefusal> =>
      this.#deliver(command, payload, wanted);
    if (!LAST_ONE_WINS.test(command)) return deliver();
    const reply = this.#lastInOrder.then(deliver);
    this.#lastInOrder = reply;
    return reply;
  }

  /** Sends once, if there is a link, for a command that would mean nothing on the next one. */
  tell<Name extends CommandName>(command: Name, payload: Payloads[Name]): void {
    if (this.#socket.connected) this.#socket.emit<string>(command, payload);
  }

  /** Checks the link at once. For when a device wakes, or its network returns. */
  async wake(): Promise<void> {
    if (this.#closed) return;
    if (!this.#socket.connected) return this.#reconnect();
    const reply = await this.#ask('server:ping', {}, PROBE_TIMEOUT_MS);
    if (reply?.ok) this.#clockOffset = reply.now - Date.now();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    this.#releaseWaiting();
  }

  async #deliver<Name extends CommandName>(
    command: Name,
    payload: Payloads[Name],
    wanted: () => boolean,
  ): Promise<Replies[Name] | WireRefusal> {
    for (let attempt = 0; ; attempt++) {
      while (!this.#socket.connected && !this.#closed) {
        await new Promise<void>((resolve) => this.#waitingForLink.push(resolve));
      }
      if (this.#closed || !wanted()) return ABANDONED;

      const reply = await this.#ask(command, payload, ACK_TIMEOUT_MS);
      if (!reply) continue;
      const pause = this.#hear(reply, attempt);
      if (pause === null) return reply;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** Null when no answer came. */
  async #ask<Name extends CommandName>(
    command: Name,
    payload: Payloads[Name],
    timeoutMs: number,
  ): Promise<Replies[Name] | null> {
    const link = this.#socket.id;
    try {
      return await this.#socket.timeout(timeoutMs).emitWithAck(command, payload);
    } catch {
      if (this.#socket.connected && this.#socket.id === link) this.#reconnect();
      return null;
    }
  }

  /** Returns how long to pause before asking again, or null when the reply is final. */
  #hear(reply: Replies[CommandName], attempt: number): number | null {
    if (!reply.ok && reply.code === 'unavailable') {
      this.#setStatus({ is: 'unavailable', message: reply.message });
      return Math.min(100 * 2 ** attempt, LONGEST_PAUSE_MS);
    }
    if (this.#socket.connected) this.#linked(this.#trouble);
    if ('view' in reply && reply.view) {
      if ('edition' in reply.view) this.#emit('party:view', reply.view);
      else this.#emit('room:view', reply.view);
    }

    const wait = reply.ok ? undefined : reply.retryAfterMs;
    return wait !== undefined && wait <= LONGEST_PAUSE_MS ? wait : null;
  }

  #greeted(hello: Hello): void {
    this.hello = hello;
    this.#clockOffset = hello.now - Date.now();
    this.#linked(null);
    this.#releaseWaiting();
  }

  #linked(trouble: string | null): void {
    this.#trouble = trouble;
    this.#setStatus(trouble === null ? { is: 'online' } : { is: 'unavailable', message: trouble });
  }

  #lost(status: Status): void {
    if (this.#closed) return;
    this.#setStatus(status);
    // socket.io stops trying once the server has refused it or sent it away.
    clearTimeout(this.#retry);
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#reconnect(), REFUSED_PAUSE_MS);
  }

  #reconnect(): void {
    this.#socket.disconnect().connect();
    clearTimeout(this.#retry);
  }

  #releaseWaiting(): void {
    for (const resolve of this.#waitingForLink.splice(0)) resolve();
  }

  #setStatus(status: Status): void {
    if (status.is === this.status.is) return;
    this.status = status;
    this.#emit('status', status);
  }

  #emit<Name extends keyof ConnectionEvents>(name: Name, value: ConnectionEvents[Name]): void {
    for (const listener of this.#listeners[name] ?? []) listener(value);
  }
}
