import type { PastRound, Refusal, RoomView } from '@moropinzee/game';
import type { BySeat } from '@moropinzee/rules';
import type { CommandName } from './commands.ts';

export type Accepted<Fields = unknown> = { readonly ok: true } & Fields;

export type HistoryPage = {
  /** Oldest first. */
  readonly rounds: readonly PastRound[];
  readonly more: boolean;
};

type OtherAnswers = {
  'server:ping': { readonly now: number };
  'room:close': unknown;
  'room:history': HistoryPage;
};

type Answer<Name extends CommandName> = Name extends keyof OtherAnswers
  ? OtherAnswers[Name]
  : { readonly view: RoomView };

export type WireRefusal = Refusal & {
  /** With `rate-limited`: when the same command will be let through. */
  readonly retryAfterMs?: number;
};

export type Replies = { [Name in CommandName]: Accepted<Answer<Name>> | WireRefusal };

export type RoomPresence = {
  readonly room: string;
  readonly online: BySeat<boolean>;
  readonly spectators: number;
};

export type Hello = {
  /** The server's clock, against which deadlines are set. */
  readonly now: number;
  /** Changes when the browser client does. */
  readonly build: string;
  readonly publicUrl: string | null;
  /** For a client that came by `localhost`: the address at which other machines find the server. */
  readonly networkHost: string | null;
};

/** What the server sends without being asked. */
export type ServerEvents = {
  /** The first event on every connection. */
  'server:hello': Hello;
  /** Why commands cannot be served just now, or null once they can again. */
  'server:status': { readonly trouble: string | null };
  'room:view': RoomView;
  'room:presence': RoomPresence;
  /** The room has expired. */
  'room:gone': { readonly room: string };
};
