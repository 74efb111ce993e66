import {
  PROTOCOL_VERSION,
  type CommandName,
  type Payloads,
  type Replies,
  type ServerEvents,
} from '@moropinzee/protocol';
import { io, type Socket } from 'socket.io-client';

/** Silence for this long means that the server is out of reach, whatever the socket believes. */
const SILENCE_MS = 8000;
const REFUSED_PAUSE_MS = 5000;
/** The longest wait before trying again, whether to connect or to repeat a command. */
export const LONGEST_PAUSE_MS = 2000;

type Owner = {
  onEvent<Name extends keyof ServerEvents>(name: Name, value: ServerEvents[Name]): void;
  /** `refusal` is the server's reason, if it has turned the connection away. */
  onLost(refusal: string | null): void;
};

/** A socket that keeps connecting until it is closed. It sends nothing twice. */
export class Transport {
  readonly #socket: Socket;
  readonly #owner: Owner;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(server: string, token: string, owner: Owner) {
    const { origin, pathname } = new URL(server);
    this.#owner = owner;
    this.#socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth: { protocol: PROTOCOL_VERSION, token },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: SILENCE_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: LONGEST_PAUSE_MS,
    });
    this.#socket.onAny((name, value) => owner.onEvent(name, value));
    this.#socket.on('disconnect', () => this.#lost(null));
    this.#socket.on('connect_error', ({ message }) =>
      this.#lost(this.#socket.active ? null : message),
    );
  }

  get connected(): boolean {
    return this.#socket.connected;
  }

  get closed(): boolean {
    return this.#closed;
  }

  tell<Name extends CommandName>(command: Name, payload: Payloads[Name]): void {
    if (this.connected) this.#socket.emit<string>(command, payload);
  }

  /** Null when no answer came, and then the silent socket is replaced. */
  async ask<Name extends CommandName>(
    command: Name,
    payload: Payloads[Name],
    timeoutMs = SILENCE_MS,
  ): Promise<Replies[Name] | null> {
    const askedOn = this.#socket.id;
    try {
      return await this.#socket.timeout(timeoutMs).emitWithAck(command, payload);
    } catch {
      if (this.connected && this.#socket.id === askedOn) this.reconnect();
      return null;
    }
  }

  reconnect(): void {
    this.#socket.disconnect().connect();
    clearTimeout(this.#retry);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#socket.disconnect();
  }

  #lost(refusal: string | null): void {
    if (this.#closed) return;
    this.#owner.onLost(refusal);
    // socket.io stops trying once the server has refused it or sent it away.
    clearTimeout(this.#retry);
    if (!this.#socket.active) this.#retry = setTimeout(() => this.reconnect(), REFUSED_PAUSE_MS);
  }
}
