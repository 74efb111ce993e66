import type { WatchableArena } from '../contenders/contender.ts';
import { moropinzee } from '../contenders/moropinzee.ts';
import { relay } from '../contenders/relay.ts';
import { inParallel } from '../load/pacing.ts';
import { playSteadily } from '../load/play.ts';
import { interleave, measure, summarise, type Slice, type Summary } from '../load/slices.ts';
import { Table } from '../load/table.ts';
import { figure, type Line, type Report } from '../report.ts';
import type { Defer } from '../scope.ts';

const CROWD = 1000;
const SLICE_ROUNDS = 5;
const ROUNDS_PER_SECOND = 4;

/** What a crowd costs the players, and how long its last member waits. */
export async function spectators(defer: Defer): Promise<Report> {
  const [ours, bare] = [await moropinzee.start(defer), await relay.start(defer)];
  const slices = await interleave(
    {
      alone: await watchedLane(ours, 0),
      watched: await watchedLane(ours, CROWD),
      broadcast: await watchedLane(bare, CROWD),
    },
    { warmUp: 2, turns: 9 },
  );

  const alone = summarise(slices('alone'));
  const watched = summarise(slices('watched'));
  const broadcast = summarise(slices('broadcast'));
  const lag = watched.lastViewerMs / broadcast.lastViewerMs;
  return {
    lines: [
      line('Moropinzee, no spectators', alone),
      line('Moropinzee, 1,000', watched),
      line('Relay, 1,000', broadcast),
    ],
    targets: [
      { what: 'players’ extra wait, ms', measured: watched.medianMs - alone.medianMs, atMost: 5 },
      { what: 'last spectator ÷ bare broadcast', measured: lag, atMost: 1.5 },
    ],
  };
}

async function watchedLane(arena: WatchableArena, crowd: number): Promise<() => Promise<Slice>> {
  const room = await arena.openRoom();
  const table = new Table(room, await inParallel(50, crowd, () => arena.watch(room.id)));
  return () => measure(arena, () => playSteadily([table], SLICE_ROUNDS, ROUNDS_PER_SECOND));
}

function line(name: string, { medianMs, lastViewerMs, cpuPerRound }: Summary): Line {
  return {
    Room: name,
    'Both players': figure(medianMs, 'ms', 1),
    'Last viewer': figure(lastViewerMs, 'ms', 1),
    'CPU per round': figure(cpuPerRound / 1000, 'ms', 1),
  };
}
