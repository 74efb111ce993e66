import { moropinzee } from '../contenders/moropinzee.ts';
import { openTables, playFlatOut, playSteadily } from '../load/play.ts';
import { interleave, measure, summarise, type Slice } from '../load/slices.ts';
import type { Table } from '../load/table.ts';
import { costColumns, type Report } from '../report.ts';
import type { Defer } from '../scope.ts';

const ROOMS = 20;
const OLD_AGE = 10_000;
/** A new room plays its first twenty rounds in a slice, so its mean is round 10. */
const SLICE_ROUNDS = 20;
const ROUNDS_PER_SECOND = 20;
/** Two lanes with the same load differ by about this much. */
const NOISE = 1.05;

/** Whether a round costs more in a room with a long history. Every round is really played. */
export async function age(defer: Defer): Promise<Report> {
  const arena = await moropinzee.start(defer);
  const veterans = await openTables(arena, ROOMS);
  await playFlatOut(veterans, OLD_AGE);

  const take = (tables: readonly Table[]): Promise<Slice> =>
    measure(arena, () => playSteadily(tables, SLICE_ROUNDS, ROUNDS_PER_SECOND));
  const slices = await interleave(
    { young: async () => take(await openTables(arena, ROOMS)), old: () => take(veterans) },
    { warmUp: 2, turns: 11 },
  );

  const [young, old] = [summarise(slices('young')), summarise(slices('old'))];
  const growth = old.cpuPerRound / young.cpuPerRound;
  return {
    lines: [
      { Round: '10', ...costColumns(young) },
      { Round: '10,000', ...costColumns(old) },
    ],
    targets: [{ what: 'CPU for round 10,000 ÷ round 10', measured: growth, atMost: NOISE }],
  };
}
