import { bounded } from './lines.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_U = '\x15';
const BACKSPACES = ['\b', '\x7f'];
const ENTERS = ['\r', '\n'];

/**
 * The lines typed at a keyboard. Node can only turn the echo off together with the terminal's own
 * line editing, so this does that editing. Lines that the terminal has edited pass through as they are.
 */
export async function* typedLines(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const text of texts) {
    for (const key of text) {
      if (key === CTRL_C || key === CTRL_D) return;
      if (ENTERS.includes(key)) yield line;
      line = afterKey(line, key);
    }
  }
}

function afterKey(line: string, key: string): string {
  if (key === CTRL_U || ENTERS.includes(key)) return '';
  if (BACKSPACES.includes(key)) return line.replace(/.$/su, '');
  return bounded(line + key);
}
