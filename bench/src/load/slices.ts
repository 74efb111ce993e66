import type { Arena } from '../contenders/contender.ts';
import { median, quantile, sum } from '../statistics.ts';
import type { Delays } from './table.ts';

/** A short stretch of play, and the servers' CPU time over it. */
export type Slice = {
  readonly cpuMicros: number;
  readonly seconds: number;
  readonly delays: readonly Delays[];
};

export type Summary = {
  /** Microseconds: the median over the slices, and the least and most of any slice. */
  readonly cpuPerRound: number;
  readonly cpuRange: readonly [number, number];
  readonly roundsPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly lastViewerMs: number;
};

export async function readCpu({ servers }: Arena): Promise<number> {
  return sum(await Promise.all(servers.map((server) => server.read('cpu'))));
}

export async function measure(arena: Arena, play: () => Promise<Delays[]>): Promise<Slice> {
  const cpuBefore = await readCpu(arena);
  const startedAt = performance.now();
  const delays = await play();
  const seconds = (performance.now() - startedAt) / 1000;
  return { cpuMicros: (await readCpu(arena)) - cpuBefore, seconds, delays };
}

/**
 * Gives each lane a slice in turn, so that a slow minute on the machine slows them all.
 * The first turns warm the compiler up, and are left out.
 */
export async function interleave<Name extends string, Taken = Slice>(
  lanes: Readonly<Record<Name, () => Promise<Taken>>>,
  { warmUp, turns }: { readonly warmUp: number; readonly turns: number },
): Promise<(name: Name) => Taken[]> {
  const taken: { name: string; result: Taken }[] = [];
  for (let turn = -warmUp; turn < turns; turn++) {
    for (const [name, take] of Object.entries<() => Promise<Taken>>(lanes)) {
      const result = await take();
      if (turn >= 0) taken.push({ name, result });
    }
  }
  return (name) => taken.filter((each) => each.name === name).map(({ result }) => result);
}

export function summarise(slices: readonly Slice[]): Summary {
  const costs = slices.map(({ cpuMicros, delays }) => cpuMicros / delays.length);
  const all = slices.flatMap(({ delays }) => delays);
  const toPlayers = all.map(({ players }) => players);
  return {
    cpuPerRound: median(costs),
    cpuRange: [Math.min(...costs), Math.max(...costs)],
    roundsPerSecond: all.length / sum(slices.map(({ seconds }) => seconds)),
    medianMs: median(toPlayers),
    p99Ms: quantile(toPlayers, 0.99),
    lastViewerMs: median(all.map(({ everyone }) => everyone)),
  };
}
