import type { JSX } from 'preact';
import { CodeForm } from './home/code-form.tsx';
import { Home } from './home/home.tsx';
import { RoomScreen } from './room/room-screen.tsx';
import { DeadEnd } from './shell/dead-end.tsx';
import { Notices } from './shell/notices.tsx';
import { ComputerGame, PartyScreen, QuickScreen, SharedGame, Theory } from './shell/parts.ts';
import { route, type Route } from './shell/router.ts';

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <Screen key={route.value.visit} route={route.value} />
    </>
  );
}

function Screen({ route: { page, key } }: { readonly route: Route }): JSX.Element {
  switch (page) {
    case '':
      return <Home />;
    case 'r':
    case 'g':
    case 'w':
      if (key) return <RoomScreen page={page} reference={key} />;
      break;
    case 'p':
      if (key) return <PartyScreen reference={key} watch={false} />;
      break;
    case 'quick':
      return <QuickScreen />;
    case 'computer':
      return <ComputerGame slot="computer" />;
    case 'together':
      return <SharedGame />;
    case 'theory':
      return <Theory />;
  }
  return (
    <DeadEnd title="Nothing here" why="There is no page at this address.">
      <CodeForm />
    </DeadEnd>
  );
}
