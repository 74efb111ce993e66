import { plainText } from '@moropinzee/rules';
import { InvalidArgumentError, Option } from 'commander';
import { homeUrl } from '../arguments.ts';

export const DEFAULT_PROFILE = 'default';

export function serverOption(description: string): Option {
  return new Option('--server <url>', description).env('MOROPINZEE_SERVER').argParser(serverUrl);
}

export function nameOption(): Option {
  return new Option('--name <name>', 'what the others call you (default: a generated name)');
}

export function profileOption(): Option {
  return new Option('--profile <word>', 'be another player than the usual one on this machine')
    .default(DEFAULT_PROFILE)
    .argParser((typed) => {
      const profile = plainText(typed);
      if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,31}$/u.test(profile)) return profile;
      throw new InvalidArgumentError('Give one word of at most 32 letters and digits.');
    });
}

/** People leave the scheme off, as they do in a browser. */
function serverUrl(typed: string): string {
  return homeUrl(typed.includes('://') ? typed : `http://${typed.trim()}`);
}
