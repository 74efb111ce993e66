import type { PastRound, RoomView } from '@moropinzee/protocol';
import { useEffect, useState } from 'preact/hooks';
import { server } from '../device/server.ts';

/** Without asking for earlier ones, the page holds no more rounds than this. */
const KEPT = 100;

export type RoomHistory = {
  readonly rounds: readonly PastRound[];
  /** Null when the first round is already there. */
  readonly loadEarlier: (() => void) | null;
};

/** Adds each round as the view brings it, and asks the server only to fill a gap. */
export function useHistory({ id, match, rules, last, tally }: RoomView): RoomHistory {
  const [rounds, setRounds] = useState<readonly PastRound[]>([]);

  useEffect(() => {
    const newest = rounds.at(-1);
    if (tally.rounds === 0) return setRounds([]);
    const follows = (newest?.number ?? 0) + 1 === tally.rounds;
    if (last && follows && (last.round === 1 || newest?.match === match)) {
      const round = { ...last, number: tally.rounds, match, rules };
      return setRounds([...rounds, round].slice(-Math.max(KEPT, rounds.length)));
    }

    let wanted = true;
    const page = { room: id, before: tally.rounds + 1 };
    void server()
      .send('room:history', page, () => wanted)
      .then((reply) => wanted && reply.ok && setRounds(reply.rounds));
    return () => void (wanted = false);
  }, [id, match, tally.rounds]);

  async function loadBefore(before: number): Promise<void> {
    const reply = await server().send('room:history', { room: id, before });
    if (!reply.ok) return;
    setRounds((now) => (now[0]?.number === before ? [...reply.rounds, ...now] : now));
  }

  const first = rounds[0]?.number ?? 1;
  return { rounds, loadEarlier: first > 1 ? () => void loadBefore(first) : null };
}
