import { isRefusal, refuse } from '@moropinzee/game';
import {
  isCommandName,
  readPayload,
  type CommandName,
  type Payloads,
  type Replies,
  type WireRefusal,
} from '@moropinzee/protocol';
import { DocumentError } from '../documents/document-error.ts';
import { rateLimited } from '../limits/quotas.ts';
import type { Services } from '../services.ts';
import { StoreError } from '../store/store.ts';
import type { Peer } from './peer.ts';

export type Handlers<Names extends CommandName = CommandName> = {
  [Name in Names]: (
    services: Services,
    peer: Peer,
    payload: Payloads[Name],
  ) => Promise<Replies[Name]>;
};

type Message = { readonly peer: Peer; readonly name: unknown; readonly input: unknown };

/** Every command passes through here. It always resolves, whatever was sent and whatever fails. */
export async function dispatch(
  services: Services,
  handlers: Handlers,
  { peer, name, input }: Message,
): Promise<Replies[CommandName]> {
  const wait = peer.pace.spend();
  if (wait > 0) {
    const limit = services.limits.commandsPerSecond;
    return rateLimited(`Too many commands: the limit is ${limit} a second.`, wait);
  }
  if (!isCommandName(name)) return refuse('invalid', 'This server has no command of that name.');

  try {
    return await handle(services, handlers, peer, name, input);
  } catch (error) {
    if (error instanceof StoreError) services.outages.storeFailed(error);
    if (error instanceof StoreError || error instanceof DocumentError) {
      return refuse('unavailable', `${error.message} Try again in a moment.`);
    }
    services.log.error({ err: error, command: name }, 'A command failed.');
    return refuse('internal', 'Something went wrong in the server.');
  }
}

function handle<Name extends CommandName>(
  services: Services,
  handlers: Handlers,
  peer: Peer,
  name: Name,
  input: unknown,
): Promise<Replies[Name]> | WireRefusal {
  const payload = readPayload(name, input);
  return isRefusal(payload) ? payload : handlers[name](services, peer, payload);
}
