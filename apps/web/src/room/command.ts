import type { CommandName, Payloads } from '@moropinzee/protocol';
import { server } from '../device/server.ts';
import { accepted } from '../shell/notices.tsx';

/** Sends a command whose result the feed will show, and tells the player if it is refused. */
export function command<Name extends CommandName>(
  name: Name,
  payload: Payloads[Name],
  onAccepted?: () => void,
): void {
  void server()
    .send(name, payload)
    .then((reply) => accepted(reply) && onAccepted?.());
}
