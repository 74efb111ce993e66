import { BOUT_ENDINGS, PARTY_FORMATS, type Party } from '@moropinzee/game';
import * as z from 'zod/mini';
import { NEWER } from '../documents/kind.ts';
import { clock, pairOf, round, rules, seat } from '../rooms/schema.ts';

const person = z.string();
const players = pairOf(person);
const revealed = { players, score: pairOf(z.int()), last: z.nullable(z.object(round)) };

const finishedBout = z.object({
  state: z.literal('over'),
  ...revealed,
  room: z.nullable(z.string()),
  winner: z.nullable(seat),
  endedBy: z.enum(BOUT_ENDINGS),
  noShow: z.boolean(),
});

const bout = z.discriminatedUnion('state', [
  z.object({ state: z.literal('waiting'), players: pairOf(z.nullable(person)) }),
  z.object({ state: z.literal('bye'), players: z.tuple([person, z.null()]) }),
  z.object({ state: z.literal('starting'), players, countdown: clock }),
  z.object({ state: z.literal('playing'), ...revealed, room: z.string(), calledAt: z.number() }),
  finishedBout,
]);

const knockout = z.object({
  format: z.literal('knockout'),
  rounds: z.array(z.array(bout)),
  withdrawn: z.array(person),
});

const queue = z.object({
  format: z.literal('winner-stays'),
  order: z.array(person),
  bout: z.nullable(bout),
  previous: z.nullable(finishedBout),
  streak: z.int(),
  longest: z.nullable(z.object({ person, wins: z.int() })),
  ended: z.boolean(),
});

const roster = z.object({
  host: z.string(),
  standIn: z.nullable(z.string()),
  guests: z.array(
    z.object({ id: person, player: z.string(), name: z.string(), gone: z.boolean() }),
  ),
  arrivals: z.int(),
  barred: z.array(z.string()),
});

export const party: z.ZodMiniType<Party> = z.object({
  id: z.string(),
  code: z.string(),
  settings: z.object({
    rules,
    format: z.enum(PARTY_FORMATS, NEWER),
    firstTo: z.int(),
    timerSeconds: z.nullable(z.int()),
  }),
  edition: z.int(),
  roster,
  contest: z.nullable(z.discriminatedUnion('format', [knockout, queue])),
  paused: z.boolean(),
  roomsMade: z.int(),
  used: z.boolean(),
  activeAt: z.number(),
});
