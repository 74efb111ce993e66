import { bareLanes, roomsLane, rumbleLane, type Picking } from '../load/picking.ts';
import { interleave } from '../load/slices.ts';
import { figure, type Line, type Report, type Target } from '../report.ts';
import type { Defer } from '../scope.ts';
import { median, quantile } from '../statistics.ts';

const PEOPLE = 1000;
const FEW = 100;

type Summary = {
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly revealMs: number;
  readonly cpu: number;
};

/** 1,000 people pick within two seconds. They take patches, as phones do, or else whole views. */
export async function rumble(defer: Defer): Promise<Report> {
  const patched = await rumbleLane(PEOPLE, true, defer);
  const whole = await rumbleLane(PEOPLE, false, defer);
  const bare = await bareLanes(PEOPLE, defer);
  const lanes = {
    'Rumble of 1,000, patches': patched.lane,
    'Bare socket.io, patches': bare(patched.hall),
    'Rumble of 100, patches': (await rumbleLane(FEW, true, defer)).lane,
    'Rumble of 1,000, whole views': whole.lane,
    'Bare socket.io, whole views': bare(whole.hall),
    'Rumble of 100, whole views': (await rumbleLane(FEW, false, defer)).lane,
    '500 rooms': await roomsLane(PEOPLE, defer),
  };
  const taken = await interleave<string, Picking>(lanes, { warmUp: 2, turns: 7 });
  const of = (lane: string): Summary => summarise(taken(lane));

  function targets(form: string): Target[] {
    const [ours, few] = [of(`Rumble of 1,000, ${form}`), of(`Rumble of 100, ${form}`)];
    return [
      {
        what: `${form}: acknowledgement, 99th percentile ÷ rooms`,
        measured: ours.p99Ms / of('500 rooms').p99Ms,
        atMost: 3,
      },
      {
        what: `${form}: last reveal ÷ bare`,
        measured: ours.revealMs / of(`Bare socket.io, ${form}`).revealMs,
        atMost: 2,
      },
      { what: `${form}: CPU per pick ÷ rumble of 100`, measured: ours.cpu / few.cpu, atMost: 1.5 },
    ];
  }
  const size = { what: 'a player’s view, kB', measured: whole.hall.largestView / 1000, atMost: 3 };
  return {
    lines: Object.keys(lanes).map((lane) => line(lane, of(lane))),
    targets: [...targets('patches'), ...targets('whole views'), size],
  };
}

function summarise(rounds: readonly Picking[]): Summary {
  const waits = rounds.flatMap(({ acknowledged }) => acknowledged);
  return {
    medianMs: median(waits),
    p99Ms: quantile(waits, 0.99),
    revealMs: median(rounds.map(({ reveal }) => reveal)),
    cpu: median(rounds.map(({ cpuPerPick }) => cpuPerPick)),
  };
}

function line(name: string, { medianMs, p99Ms, revealMs, cpu }: Summary): Line {
  return {
    Picks: name,
    'Acknowledged, median': figure(medianMs, 'ms', 1),
    '99th percentile': figure(p99Ms, 'ms', 1),
    'Last reveal': Number.isNaN(revealMs) ? '' : figure(revealMs, 'ms'),
    'CPU per pick': figure(cpu, 'µs'),
  };
}
