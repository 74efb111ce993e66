import type { Sweep } from './documents/sweeper.ts';
import { sweepRoom } from './rooms/changes.ts';
import { roomCommands } from './rooms/commands.ts';
import type { Handlers } from './sockets/dispatch.ts';

/** Who answers each command. */
export const HANDLERS: Handlers = {
  'server:ping': async () => ({ ok: true, now: Date.now() }),
  ...roomCommands,
};

/** Who applies the deadlines of each kind of document. */
export const SWEEPS: Readonly<Record<string, Sweep>> = { room: sweepRoom };
