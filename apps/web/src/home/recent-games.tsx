import type { JSX } from 'preact';
import { forget, remember } from '../device/recents.ts';
import { hasGame } from '../device/slots.ts';
import { Stake } from '../room/stake.tsx';
import { Icon } from '../ui/icon.tsx';
import { entryFor, type Entry } from './entries.ts';
import './recent-games.css';
import { games, isSpare, removed, type Game } from './games.ts';

const LOCAL_GAMES = [
  { href: 'computer', title: 'Against the computer', detail: 'On this device' },
  { href: 'together', title: 'Two on this device', detail: 'On this device' },
] as const;

/** The games that wait for this player, with a move to make or a result to see. */
export function Turns(): JSX.Element | null {
  const rows = rowsFor(games.value, true);
  const anyTurn = games.value.some(({ view }) => entryFor(view).calls === 'turn');
  return rows.length === 0 ? null : (
    <section class="panel recent-games turns">
      <h2>{anyTurn ? 'Your turn' : 'While you were away'}</h2>
      <ul>{rows}</ul>
    </section>
  );
}

export function OtherGames(): JSX.Element | null {
  const rows = [
    ...rowsFor(
      games.value.filter((game) => !isSpare(game)),
      false,
    ),
    ...LOCAL_GAMES.filter(({ href }) => hasGame(href)).map((entry) => (
      <li key={entry.href}>
        <Link entry={entry} />
      </li>
    )),
    ...rowsFor(games.value.filter(isSpare), false),
  ];
  return rows.length === 0 ? null : (
    <section class="panel recent-games">
      <h2>Your games</h2>
      <ul>{rows}</ul>
    </section>
  );
}

function rowsFor(listed: readonly Game[], calling: boolean): JSX.Element[] {
  return listed.flatMap((game) => {
    const entry = entryFor(game.view);
    if ((entry.calls !== undefined) !== calling) return [];
    return <Row key={entry.href} game={game} entry={entry} />;
  });
}

/** The row may be all that leads back to a seat, so a removal can be undone while the page is open. */
function Row({
  game: { recent },
  entry,
}: {
  readonly game: Game;
  readonly entry: Entry;
}): JSX.Element {
  const isRemoved = removed.value.includes(recent.id);
  function toggle(): void {
    if (isRemoved) remember(recent);
    else forget(recent.id);
    removed.value = isRemoved
      ? removed.value.filter((id) => id !== recent.id)
      : [...removed.value, recent.id];
  }

  return (
    <li>
      {isRemoved ? <p class="quiet">Removed from this list.</p> : <Link entry={entry} />}
      <button
        class={isRemoved ? 'link' : 'remove'}
        aria-label={isRemoved ? undefined : `Remove: ${entry.title}`}
        onClick={toggle}
      >
        {isRemoved ? 'Undo' : <Icon name="close" />}
      </button>
    </li>
  );
}

function Link({
  entry: { href, title, detail, rivalry, stake = null, calls },
}: {
  readonly entry: Entry;
}): JSX.Element {
  return (
    <a href={href}>
      <b>{title}</b>
      {rivalry && <p>{rivalry}</p>}
      <Stake stake={stake} />
      <p class="quiet">{detail}</p>
      {calls === 'turn' && <span class="spoken-only">Your turn</span>}
    </a>
  );
}
