import type { Settings } from '@moropinzee/game';
import type { RoomView } from '@moropinzee/protocol';
import { getRuleSet, otherSeat, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { command } from '../shell/command.ts';
import { ReportButton } from '../table/report-button.tsx';
import { describePace, isolate } from '../ui/wording.ts';
import { SettingsButton } from './settings-button.tsx';

type Props = { readonly view: RoomView; readonly you: Seat; readonly strangerGone: boolean };

export function AfterMatch({ view, you, strangerGone }: Props): JSX.Element {
  const opponent = view.seats[otherSeat(you)];
  const name = isolate(opponent?.name ?? '');
  const asked = view.rematch[you];

  function news(): string {
    if (opponent?.left) return `${name} has left.`;
    if (strangerGone) return `${name} has gone.`;
    if (view.endedBy === 'voided' && !view.rematch.includes(true)) return 'Nobody picked in time.';
    if (asked) return `Waiting for ${name}…`;
    return view.rematch[otherSeat(you)] ? `${name} wants a rematch!` : '';
  }

  const rematch = { room: view.id, match: view.match, terms: view.terms };
  const newOpponent = view.kind === 'quick' && (
    <a class={strangerGone ? 'button primary' : 'button'} href="quick">
      New opponent
    </a>
  );
  return (
    <>
      <p class="after-match" aria-live="polite">
        <b>{news()}</b> {view.proposal && describeProposal(view.proposal)}
      </p>
      <div class="row">
        {strangerGone && newOpponent}
        {opponent && !opponent.left && (
          <button
            class={strangerGone ? 'button' : 'button primary wide'}
            aria-disabled={asked}
            onClick={() => command('room:rematch', rematch)}
          >
            Rematch
          </button>
        )}
        {view.last && <ReportButton />}
        {view.host === you && <SettingsButton view={view} />}
        {!strangerGone && newOpponent}
      </div>
    </>
  );
}

function describeProposal(settings: Settings): string {
  const stake = settings.stake === null ? 'no stake' : `at stake: ${isolate(settings.stake)}`;
  return `New settings: ${getRuleSet(settings.rules).shortName} · ${describePace(settings)} · ${stake}`;
}
