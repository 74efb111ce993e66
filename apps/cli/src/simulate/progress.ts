import type { WriteStream } from 'node:tty';

const CELLS = 30;

export type ProgressBar = {
  /** `share` is from 0 to 1. */
  readonly show: (share: number) => void;
  readonly clear: () => void;
};

/** Draws only on a terminal, so that a log or a pipe holds nothing but the result. */
export function progressBar(stream: WriteStream): ProgressBar {
  let drawn = false;
  return {
    show(share) {
      if (!stream.isTTY) return;
      const bar = '█'.repeat(Math.floor(share * CELLS)).padEnd(CELLS, '░');
      stream.write(`\r${bar} ${Math.floor(share * 100)}%`);
      drawn = true;
    },
    clear() {
      if (!drawn) return;
      stream.clearLine(0);
      stream.cursorTo(0);
    },
  };
}
