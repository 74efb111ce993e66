import { newSecret } from '@moropinzee/client';
import type { Command } from 'commander';
import { attend } from './attend.ts';
import { readDestination } from './destination.ts';
import { DEFAULT_PROFILE, serverOption } from './options.ts';
import { viewOrFailure, withVisit } from './visit.ts';

export function addWatch(program: Command): void {
  program
    .command('watch')
    .description('Follow a room as a spectator, from match to match, until Ctrl-C.')
    .argument('<link...>', 'a watch link, an invite link, or a code')
    .addOption(serverOption('the server that a code belongs to'))
    .action(watch);
}

function watch(
  words: string[],
  options: { readonly server?: string },
  command: Command,
): Promise<void> {
  const { server, room } = readDestination(command, words.join(' '), options.server);
  // A spectator has no seat to come back to, so the token is not kept.
  return withVisit({ server, profile: DEFAULT_PROFILE }, newSecret(), async (visit) => {
    const opened = await visit.connection.send('room:open', { room, watch: true });
    await attend(visit, viewOrFailure(opened));
  });
}
