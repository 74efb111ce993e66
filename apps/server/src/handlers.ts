import type { Sweep } from './documents/sweeper.ts';
import { sweepParty } from './parties/changes.ts';
import { partyCommands } from './parties/commands.ts';
import { quickCommands } from './quick/commands.ts';
import { sweepSeeker } from './quick/seekers.ts';
import { sweepRoom } from './rooms/changes.ts';
import { roomCommands } from './rooms/commands.ts';
import type { Handlers } from './sockets/dispatch.ts';

/** Who answers each command. */
export const HANDLERS: Handlers = {
  'server:ping': async () => ({ ok: true, now: Date.now() }),
  ...roomCommands,
  ...partyCommands,
  ...quickCommands,
};

/** Who applies the deadlines of each kind of document. */
export const SWEEPS: Readonly<Record<string, Sweep>> = {
  room: sweepRoom,
  party: sweepParty,
  seeker: sweepSeeker,
};
