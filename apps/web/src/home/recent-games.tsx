import type { PartyView, RoomView } from '@moropinzee/protocol';
import { count, getRuleSet, otherSeat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { forget, recents, type Recent } from '../device/recents.ts';
import { server } from '../device/server.ts';
import { hasGame } from '../device/slots.ts';
import { whileHere } from '../shell/router.ts';
import { isolate } from '../ui/wording.ts';

type Entry = {
  readonly href: string;
  readonly title: string;
  readonly detail: string;
  readonly yourTurn?: boolean;
};

const LOCAL_GAMES = [
  { href: 'computer', title: 'Against the computer', detail: 'On this device' },
  { href: 'together', title: 'Two on this device', detail: 'On this device' },
] as const;

export function RecentGames(): JSX.Element | null {
  const [online, setOnline] = useState<readonly Entry[]>([]);
  useEffect(() => {
    const refresh = (): void => {
      if (document.hidden) return;
      void Promise.all(recents().map(look)).then((found) => setOnline(found.flat()));
    };
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);

  const entries: Entry[] = [...online, ...LOCAL_GAMES.filter(({ href }) => hasGame(href))];
  if (entries.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Your games</h2>
      <ul class="recent-games">
        {entries.map(({ href, title, detail, yourTurn }) => (
          <li key={href}>
            <a href={href}>
              <b class="one-line">{title}</b>
              <span class="quiet one-line">{detail}</span>
              {yourTurn && <mark>Your turn</mark>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Peeks, so that looking at the list shows nobody as online. */
async function look({ kind, id }: Recent): Promise<Entry[]> {
  const reply =
    kind === 'room'
      ? await server().send('room:peek', { room: id }, whileHere())
      : await server().send('party:peek', { party: id }, whileHere());
  if (!reply.ok) {
    if (reply.code === 'not-found') forget(id);
    return [];
  }
  return 'people' in reply.view ? [describeParty(reply.view)] : describeRoom(reply.view);
}

function describeParty({ id, rules, people, phase, yourRoom }: PartyView): Entry {
  return {
    href: `p/${id}`,
    title: phase === 'over' ? 'Party, ended' : 'Party',
    detail: `${getRuleSet(rules).shortName} · ${count(people.length, 'person', 'people')}`,
    yourTurn: yourRoom !== null,
  };
}

function describeRoom({
  id,
  you,
  seats,
  phase,
  score,
  rematch,
  rules,
  yourPick,
}: RoomView): Entry[] {
  if (you === null) return [];
  const other = otherSeat(you);
  const opponent = seats[other];
  const standing = `${phase === 'over' ? 'Ended ' : ''}${score[you]}–${score[other]}`;
  return [
    {
      href: `g/${id}`,
      title: opponent ? `Against ${isolate(opponent.name)}` : 'Waiting for an opponent',
      detail: [getRuleSet(rules).shortName, ...(opponent ? [standing] : [])].join(' · '),
      yourTurn: phase === 'playing' ? yourPick === null : rematch[other],
    },
  ];
}
