import type { Arena } from '../contenders/contender.ts';
import { atRate, inParallel } from './pacing.ts';
import { Table, type Delays } from './table.ts';

/** Every other table starts a pick ahead, so that first and second picks are always mixed. */
export async function openTables(arena: Arena, count: number): Promise<Table[]> {
  const tables = await inParallel(50, count, async () => new Table(await arena.openRoom()));
  await Promise.all(tables.filter((_, index) => index % 2 === 1).map((table) => table.step()));
  return tables;
}

/** Each table plays `rounds` rounds at `perSecond`, with all picks spread evenly over time. */
export async function playSteadily(
  tables: readonly Table[],
  rounds: number,
  perSecond = 1,
): Promise<Delays[]> {
  const picks = Array.from({ length: rounds * 2 }, () => tables).flat();
  const rate = tables.length * perSecond * 2;
  const delays = await atRate(rate, picks.length, async (index) => picks[index]?.step());
  return delays.flatMap((delay) => delay ?? []);
}

/** Each table plays `rounds` rounds, picking again as soon as it is answered. */
export async function playFlatOut(tables: readonly Table[], rounds: number): Promise<Delays[]> {
  const delays = await Promise.all(
    tables.map((table) => inParallel(1, rounds * 2, () => table.step())),
  );
  return delays.flat().filter((delay) => delay !== null);
}
