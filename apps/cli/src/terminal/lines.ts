import { TextDecoder } from 'node:util';

export const LONGEST_LINE = 1000;

/** Windows saves "Unicode" text as UTF-16, with one of these marks in front. */
const MARKED_ENCODINGS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

export async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(MARKED_ENCODINGS[chunk.toString('hex', 0, 2)]);
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The lines of a pipe or a file. Unlike `readline`, it never holds more than a bounded line. */
export async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  for await (const text of texts) {
    // A CRLF may be split between two chunks.
    const fresh = afterReturn ? text.replace(/^\n/, '') : text;
    if (text !== '') afterReturn = text.endsWith('\r');

    const [continuation = '', ...beginnings] = fresh.split(/\r\n|\r|\n/);
    line = bounded(line + continuation);
    for (const beginning of beginnings) {
      yield line;
      line = bounded(beginning);
    }
  }
  if (line !== '') yield line;
}

/** The mark shows the cut, and keeps what is left from passing for a move. */
export function bounded(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}
