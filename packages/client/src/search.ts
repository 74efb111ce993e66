import type { Payloads, RoomView, WireRefusal } from '@moropinzee/protocol';
import type { Connection } from './connection.ts';
import type { Stop } from './listeners.ts';

/** Two people can miss each other while a server's nodes are out of touch. Asking again mends it. */
const ASK_AGAIN_MS = 15_000;

export type SearchOutcome = { readonly ok: true; readonly view: RoomView } | WireRefusal;

export type Search = {
  /** Ends the search. Resolves with the room if pairing came first. */
  cancel(): Promise<RoomView | null>;
};

/**
 * Looks for a quick match, across any number of reconnections, and calls the listener once:
 * with the room when there is an opponent, or with a refusal. After `cancel` it is not called.
 */
export function findMatch(
  connection: Connection,
  request: Payloads['quick:find'],
  listener: (outcome: SearchOutcome) => void,
): Search {
  let searching = true;
  let asking = false;
  let waitingRoom: string | null = null;
  /** The event that pairs us can be heard before the answer that names our room. */
  let paired: RoomView | null = null;

  async function ask(): Promise<void> {
    if (asking) return;
    asking = true;
    const reply = await connection.send('quick:find', request, () => searching);
    asking = false;
    if (!reply.ok || reply.view.phase !== 'waiting') return conclude(reply);
    waitingRoom = reply.view.id;
    if (paired) heard(paired);
  }

  function heard(view: RoomView): void {
    if (view.kind !== 'quick' || view.phase === 'waiting') return;
    paired = view;
    if (view.id === waitingRoom) conclude({ ok: true, view });
  }

  /** Another tab has moved the search to a new room, or cancelled it. */
  function lost(): void {
    stopWaiting();
    void ask();
  }

  /** Nobody is paired with someone who does not have their waiting room open. */
  function stopWaiting(): void {
    if (waitingRoom !== null) connection.tell('room:close', { room: waitingRoom });
  }

  function conclude(outcome: SearchOutcome): void {
    if (!searching) return;
    stop();
    if (!outcome.ok) stopWaiting();
    listener(outcome);
  }

  function stop(): void {
    searching = false;
    clearInterval(timer);
    for (const stopListening of stops) stopListening();
  }

  const timer = setInterval(() => void ask(), ASK_AGAIN_MS);
  const stops: Stop[] = [
    connection.on('server:hello', () => void ask()),
    connection.on('server:status', ({ trouble }) => trouble === null && void ask()),
    connection.on('room:gone', ({ room }) => room === waitingRoom && lost()),
    connection.on('room:view', heard),
  ];
  void ask();

  return {
    async cancel() {
      stop();
      stopWaiting();
      const reply = await connection.send('quick:cancel', { requestId: request.requestId });
      return reply.ok ? (reply.view ?? null) : null;
    },
  };
}
