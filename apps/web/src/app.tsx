import type { JSX } from 'preact';
import { CodeForm } from './entrance/code-form.tsx';
import { DeadEnd } from './entrance/dead-end.tsx';
import { Home } from './home/home.tsx';
import { ComputerGame, SharedGame } from './local/lazy.ts';
import { RoomScreen } from './room/room-screen.tsx';
import { Notices } from './shell/notices.tsx';
import { route, type Route } from './shell/router.ts';
import { later } from './ui/later.tsx';

const Ladder = later(async () => (await import('./ladder/ladder.tsx')).Ladder);
const PartyScreen = later(async () => (await import('./party/party-screen.tsx')).PartyScreen);
const QuickScreen = later(async () => (await import('./quick/quick-screen.tsx')).QuickScreen);
const Theory = later(async () => (await import('./theory/theory.tsx')).Theory);

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <Screen key={route.value.visit} route={route.value} />
    </>
  );
}

function Screen({ route: { page, key, query } }: { readonly route: Route }): JSX.Element {
  switch (page) {
    case '':
      return <Home />;
    case 'r':
    case 'g':
    case 'w': {
      const party = <PartyScreen reference={key} watch={page === 'w'} />;
      if (key) return <RoomScreen page={page} reference={key} ifParty={party} />;
      break;
    }
    case 'p':
      if (key) return <PartyScreen reference={key} watch={false} />;
      break;
    case 'quick':
      return <QuickScreen />;
    case 'computer':
      return <ComputerGame slot="computer" />;
    case 'together':
      return <SharedGame />;
    case 'ladder':
      return <Ladder query={query} />;
    case 'theory':
      return <Theory />;
  }
  return (
    <DeadEnd title="Nothing here" why="There is no page at this address.">
      <CodeForm />
    </DeadEnd>
  );
}
