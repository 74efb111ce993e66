import { findProgram } from '../../../scripts/steps/system.js';
import { arenaOn, serve } from '../contenders/moropinzee.ts';
import { openTables, playFlatOut, playSteadily } from '../load/play.ts';
import { interleave, measure, summarise, type Slice } from '../load/slices.ts';
import type { Delays } from '../load/table.ts';
import { startRedis, type RedisProcess } from '../redis-process.ts';
import { costColumns, figure, type Line, type Report } from '../report.ts';
import type { Defer } from '../scope.ts';
import { median } from '../statistics.ts';

const ROOMS = 1000;

/** What Redis itself has used. */
type Usage = { readonly cpuMicros: number; readonly traffic: number };
type RedisSlice = Slice & { readonly used: Usage };
type Lanes = Record<'steady' | 'flatOut', () => Promise<RedisSlice>>;

/** The cost of a round to the nodes and to Redis, on one node and across two. */
export async function redis(defer: Defer): Promise<Report> {
  const program = findProgram(['redis-server']);
  if (!program) return { lines: [{ 'Left out': 'There is no redis-server.' }], targets: [] };

  const one = await cluster(await startRedis(program, defer), 1, defer);
  const two = await cluster(await startRedis(program, defer), 2, defer);
  const lanes = {
    One: one.steady,
    'One, flat out': one.flatOut,
    Two: two.steady,
    'Two, flat out': two.flatOut,
  };
  const slices = await interleave<string, RedisSlice>(lanes, { warmUp: 2, turns: 5 });
  return { lines: Object.keys(lanes).map((name) => line(name, slices(name))), targets: [] };
}

async function cluster(store: RedisProcess, nodes: 1 | 2, defer: Defer): Promise<Lanes> {
  const first = await serve(['--redis', store.url], defer);
  const arena = arenaOn(first, nodes === 1 ? first : await serve(['--redis', store.url], defer));
  const tables = await openTables(arena, ROOMS);

  async function take(play: () => Promise<Delays[]>): Promise<RedisSlice> {
    const before = await usageOf(store);
    const slice = await measure(arena, play);
    const after = await usageOf(store);
    const since = (key: keyof Usage): number => after[key] - before[key];
    return {
      ...slice,
      used: { cpuMicros: since('cpuMicros'), traffic: since('traffic') },
    };
  }
  return {
    steady: () => take(() => playSteadily(tables, 3)),
    flatOut: () => take(() => playFlatOut(tables, 4)),
  };
}

async function usageOf(store: RedisProcess): Promise<Usage> {
  return {
    cpuMicros: 1e6 * (await store.read('used_cpu_user', 'used_cpu_sys')),
    traffic: await store.read('total_net_input_bytes', 'total_net_output_bytes'),
  };
}

function line(name: string, slices: readonly RedisSlice[]): Line {
  const perRound = (key: keyof Usage): number =>
    median(slices.map(({ used, delays }) => used[key] / delays.length));
  return {
    Nodes: name,
    ...costColumns(summarise(slices)),
    'Redis CPU': figure(perRound('cpuMicros'), 'µs'),
    'Redis traffic': figure(perRound('traffic') / 1000, 'kB', 1),
  };
}
