import type { PartyView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { BracketList, BracketTree, lastStages, stageName } from './bracket.tsx';
import type { BoardProps, Format, StandingsProps } from './format.ts';

export const KNOCKOUT: Format = {
  Standings,
  Board,
  Caption,
  dwellsOnResults: true,
  joinLate: 'Play in the next one',
  back: 'Back to the bracket',
  stop: { command: 'party:again', label: 'Start over', warning: 'This bracket is thrown away.' },
  describeWait: () => 'You are through. Waiting for your next opponent.',
  stageOf,
  finalOf: ({ bracket }) => bracket?.at(-1)?.[0],
};

function Standings({ view, onWatch }: StandingsProps): JSX.Element | null {
  return view.bracket && <BracketList view={view} bracket={view.bracket} onWatch={onWatch} />;
}

function Board({ view, crowded }: BoardProps): JSX.Element | null {
  if (!view.bracket || (crowded && view.phase !== 'over')) return null;
  return <BracketTree view={view} bracket={lastStages(view.bracket)} />;
}

function Caption({ view }: StandingsProps): JSX.Element | null {
  if (!view.bracket) return null;
  return (
    <div class="big-screen-list">
      <BracketList view={view} bracket={view.bracket} />
    </div>
  );
}

function stageOf({ bracket }: PartyView, room: string): string | undefined {
  const stage = bracket?.find((bouts) => bouts.some((bout) => bout.room === room));
  return stage && stageName(stage.length);
}
