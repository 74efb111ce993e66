import { StartError } from '@moropinzee/server';
import { Command } from 'commander';
import { addServe } from './serve/command.ts';

const program = new Command('moropinzee');
addServe(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
