import type { Summary } from './load/slices.ts';

export type Line = Readonly<Record<string, string>>;

export type Target = {
  readonly what: string;
  readonly measured: number;
  readonly atMost: number;
};

export type Report = { readonly lines: readonly Line[]; readonly targets: readonly Target[] };

export function figure(value: number, unit = '', digits = 0): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `${value.toLocaleString('en', options)} ${unit}`.trim();
}

export function megabytes(bytes: number): string {
  return figure(bytes / 1e6, 'MB', 1);
}

export function costColumns(summary: Summary): Line {
  return {
    'Rounds a second': figure(summary.roundsPerSecond),
    'CPU per round': figure(summary.cpuPerRound, 'µs'),
    'Range of slices': summary.cpuRange.map((cost) => figure(cost)).join('–'),
    'Reveal, median': figure(summary.medianMs, 'ms', 1),
    '99th percentile': figure(summary.p99Ms, 'ms', 1),
  };
}

/** A Markdown table, ready for docs/performance.md, and a verdict on each target. */
export function render({ lines, targets }: Report): string {
  const headings = [...new Set(lines.flatMap((line) => Object.keys(line)))];
  const columns = headings.map((heading) => {
    const cells = lines.map((line) => line[heading] ?? '');
    const width = Math.max(...[heading, ...cells].map((cell) => cell.length));
    return [heading, '-'.repeat(width), ...cells].map((cell) => cell.padEnd(width));
  });
  const table = Array.from(
    { length: lines.length + 2 },
    (_, row) => `| ${columns.map((cells) => cells[row]).join(' | ')} |`,
  );
  return [...table, '', ...targets.map(verdict)].join('\n');
}

function verdict({ what, measured, atMost }: Target): string {
  const outcome = measured <= atMost ? 'met   ' : 'MISSED';
  return `${outcome} ${what}: ${figure(measured, '', 2)} (at most ${atMost})`;
}
