import { Readable, Writable } from 'node:stream';
import { findMove, getRuleSet } from '@moropinzee/rules';
import { Terminal } from '../terminal/terminal.ts';

/** Everything that a dialogue writes when this input is piped to it. */
export async function transcript(dialogue, input) {
  let written = '';
  const output = new Writable({
    write(chunk, _encoding, done) {
      written += chunk;
      done();
    },
  });
  await dialogue(new Terminal(Readable.from([Buffer.from(input)]), output));
  return written;
}

/** A computer that plays these moves in turn. */
export function scripted(rules, ...moves) {
  return () => findMove(getRuleSet(rules), moves.shift());
}
