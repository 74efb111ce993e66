import { moropinzee } from '../contenders/moropinzee.ts';
import { openTables, playFlatOut, playSteadily } from '../load/play.ts';
import { interleave, measure, summarise } from '../load/slices.ts';
import { costColumns, type Report } from '../report.ts';
import type { Defer } from '../scope.ts';

/** Whether a round costs more with ten times the rooms, and up to what rate play stays quick. */
export async function rooms(defer: Defer): Promise<Report> {
  const [small, large] = [await moropinzee.start(defer), await moropinzee.start(defer)];
  const [few, many] = [await openTables(small, 100), await openTables(large, 1000)];
  const lanes = {
    // The same traffic as the next, so that only the number of rooms differs.
    '100, ten times as fast': () => measure(small, () => playSteadily(few, 20, 10)),
    '1,000': () => measure(large, () => playSteadily(many, 2)),
    '1,000, half as fast again': () => measure(large, () => playSteadily(many, 3, 1.5)),
    '1,000, flat out': () => measure(large, () => playFlatOut(many, 5)),
  };
  const slices = await interleave<string>(lanes, { warmUp: 2, turns: 5 });

  const cost = (name: keyof typeof lanes): number => summarise(slices(name)).cpuPerRound;
  const growth = cost('1,000') / cost('100, ten times as fast');
  return {
    lines: Object.keys(lanes).map((name) => ({
      Rooms: name,
      ...costColumns(summarise(slices(name))),
    })),
    targets: [{ what: 'CPU per round at 1,000 rooms ÷ at 100', measured: growth, atMost: 1.15 }],
  };
}
