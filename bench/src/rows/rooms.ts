import { moropinzee } from '../contenders/moropinzee.ts';
import { openTables, playFlatOut, playSteadily } from '../load/play.ts';
import { interleave, measure, summarise } from '../load/slices.ts';
import { costColumns, type Report } from '../report.ts';
import type { Defer } from '../scope.ts';

/** Whether a round costs more on a server with ten times the rooms. */
export async function rooms(defer: Defer): Promise<Report> {
  const [small, large] = [await moropinzee.start(defer), await moropinzee.start(defer)];
  const [few, many] = [await openTables(small, 100), await openTables(large, 1000)];
  const slices = await interleave(
    {
      few: () => measure(small, () => playSteadily(few, 2)),
      // The same traffic as the large server's, so that only the number of rooms differs.
      fewFast: () => measure(small, () => playSteadily(few, 20, 10)),
      many: () => measure(large, () => playSteadily(many, 2)),
      flatOut: () => measure(large, () => playFlatOut(many, 5)),
    },
    { warmUp: 2, turns: 5 },
  );

  const [atHundred, atThousand] = [summarise(slices('few')), summarise(slices('many'))];
  const growth = atThousand.cpuPerRound / atHundred.cpuPerRound;
  return {
    lines: [
      { Rooms: '100', ...costColumns(atHundred) },
      { Rooms: '100, ten times as fast', ...costColumns(summarise(slices('fewFast'))) },
      { Rooms: '1,000', ...costColumns(atThousand) },
      { Rooms: '1,000, flat out', ...costColumns(summarise(slices('flatOut'))) },
    ],
    targets: [{ what: 'CPU per round at 1,000 rooms ÷ at 100', measured: growth, atMost: 1 }],
  };
}
