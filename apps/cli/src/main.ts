import { CommanderError } from 'commander';
import { isFailure } from './failure.ts';
import { runProgram } from './program.ts';
import { printable } from './terminal/printable.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

// A reader that has seen enough, such as `head`, is not a fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`Cannot write the output: ${error.message}`);
});

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (isFailure(error)) fail(error.message);
  else throw error;
}

function fail(message: string): void {
  console.error(printable(message));
  process.exitCode = FAILED;
}
