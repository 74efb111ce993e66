import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { ReadStream, WriteStream } from 'node:tty';
import { styleText } from 'node:util';
import { typedLines } from './keys.ts';
import { decode, splitLines } from './lines.ts';
import { printable } from './printable.ts';

export type Colour = 'green' | 'red' | 'yellow';

/** Lines in and lines out, the same for a person at a keyboard and for a pipe. */
export class Terminal {
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #keyboard: ReadStream | null;
  readonly #lines: AsyncGenerator<string>;
  readonly #ending = new AbortController();

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
    this.#keyboard = input instanceof ReadStream ? input : null;
    const texts = decode(input.iterator({ destroyOnReturn: false }));
    this.#lines = this.#keyboard ? typedLines(texts) : splitLines(texts);
    output.on('error', () => this.end());
  }

  get hasKeyboard(): boolean {
    return this.#keyboard !== null;
  }

  /** Aborted by `end`. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** Writes one line. Whoever wrote the text, it cannot carry an escape code. */
  say(text: string, colour?: Colour): void {
    const line = printable(text);
    this.#output.write(`${colour ? styleText(colour, line, { stream: this.#output }) : line}\n`);
  }

  /** Rings the bell of a real terminal. A pipe or a file gets nothing. */
  ring(): void {
    if (this.#output instanceof WriteStream) this.#output.write('\x07');
  }

  /** The next line, typed after the prompt, or null when there will be no more. */
  async ask(prompt = ''): Promise<string | null> {
    this.#setEcho(true);
    this.#output.write(prompt);
    const line = await this.#read();
    // Ctrl-C and Ctrl-D leave the cursor where Enter would have moved it on.
    if (line === null && this.hasKeyboard) this.say('');
    return line;
  }

  /** Like `ask`, but the question has its own line, and a keyboard does not echo the answer. */
  askInSecret(question: string): Promise<string | null> {
    this.#setEcho(false);
    this.say(question);
    return this.#read();
  }

  /** Stops the input, and leaves the keyboard as it was found. Last words can still be said. */
  end(): void {
    this.#setEcho(true);
    this.#ending.abort();
    this.#input.destroy();
  }

  async #read(): Promise<string | null> {
    try {
      if (this.#output.writableNeedDrain) await once(this.#output, 'drain', { signal: this.ended });
      const { done, value } = await this.#lines.next();
      return done || this.ended.aborted ? null : value;
    } catch (error) {
      if (this.ended.aborted) return null;
      throw error;
    }
  }

  #setEcho(echo: boolean): void {
    if (!this.ended.aborted && this.#keyboard?.isRaw === echo) this.#keyboard.setRawMode(!echo);
  }
}

/** Lends out the process's own terminal. Ctrl-C ends its input instead of the process. */
export async function withTerminal(use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const terminal = new Terminal(process.stdin, process.stdout);
  process.on('SIGINT', () => terminal.end());
  try {
    await use(terminal);
  } finally {
    terminal.end();
  }
}
