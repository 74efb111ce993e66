import type { JSX } from 'preact';

export const REPORT_ID = 'report';

/** Brings a part of the ringside into view, from below the table. */
export function bringUp(id: string): void {
  const part = document.getElementById(id);
  part?.scrollIntoView({ block: 'start' });
  part?.focus({ preventScroll: true });
}

export function ReportButton(): JSX.Element {
  return (
    <button class="button" onClick={() => bringUp(REPORT_ID)}>
      Report
    </button>
  );
}
