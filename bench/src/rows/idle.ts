import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Contender } from '../contenders/contender.ts';
import { moropinzee } from '../contenders/moropinzee.ts';
import { relay } from '../contenders/relay.ts';
import { atRate } from '../load/pacing.ts';
import { playFlatOut } from '../load/play.ts';
import { readCpu } from '../load/slices.ts';
import { Table } from '../load/table.ts';
import { figure, megabytes, type Report } from '../report.ts';
import { scoped, type Defer } from '../scope.ts';
import { sum } from '../statistics.ts';

const ROOMS = 5000;
/** The default of both Moropinzee and socket.io. */
const PING_SECONDS = 25;
const BACKLOG = 100;
const SETTLING_MS = 3000;

type Rest = {
  readonly name: string;
  readonly cpuPercent: number;
  readonly emptyHeap: number;
  readonly heap: number;
  readonly resident: number;
};

/** Memory and CPU with 10,000 quiet sockets. One server at a time, to stay within the file limit. */
export async function idle(_defer: Defer, peers: readonly Contender[]): Promise<Report> {
  const ours = await atRest(moropinzee);
  const bare = await atRest(relay);
  const all = [ours, bare];
  for (const peer of peers) all.push(await atRest(peer));

  return {
    lines: all.map(({ name, cpuPercent, emptyHeap, heap, resident }) => ({
      Server: name,
      Heap: megabytes(heap),
      'Heap per room': figure((heap - emptyHeap) / ROOMS / 1000, 'kB', 1),
      Resident: megabytes(resident),
      'CPU, % of a core': figure(cpuPercent, '', 1),
      'CPU ÷ relay': figure(cpuPercent / bare.cpuPercent, '', 2),
    })),
    targets: [{ what: 'heap ÷ relay', measured: ours.heap / bare.heap, atMost: 1.3 }],
  };
}

/** Rooms open evenly over one ping interval, and CPU is read over a whole one. */
function atRest(contender: Contender): Promise<Rest> {
  return scoped(async (defer) => {
    const arena = await contender.start(defer);
    const emptyHeap = await readMemory(arena, 'heap');
    const tables = await atRate(ROOMS / PING_SECONDS, ROOMS, () => playOneRound(arena), BACKLOG);
    const heap = await readMemory(arena, 'heap');
    await sleep(SETTLING_MS);

    const cpuBefore = await readCpu(arena);
    await sleep(PING_SECONDS * 1000);
    const cpuSeconds = ((await readCpu(arena)) - cpuBefore) / 1e6;
    const resident = await readMemory(arena, 'resident');

    // A server that had dropped its sockets would look thrifty, so every room plays again.
    await playFlatOut(tables, 1);
    const cpuPercent = (100 * cpuSeconds) / PING_SECONDS;
    return { name: contender.name, cpuPercent, emptyHeap, heap, resident };
  });
}

async function playOneRound(arena: Arena): Promise<Table> {
  const table = new Table(await arena.openRoom());
  await playFlatOut([table], 1);
  return table;
}

async function readMemory({ servers }: Arena, kind: 'heap' | 'resident'): Promise<number> {
  return sum(await Promise.all(servers.map((server) => server.read(kind))));
}
