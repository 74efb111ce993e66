import type { RoomView } from '@moropinzee/protocol';
import { count, getRuleSet, type Cast } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { shareLink } from '../device/server.ts';
import { cornersFor } from '../table/corners.ts';
import { Rounds } from '../table/rounds.tsx';
import { tallyOf } from '../table/tally.ts';
import { nameIn } from '../table/wording.ts';
import { later } from '../ui/later.tsx';
import { LinkField } from '../ui/link-field.tsx';
import { useHistory } from './use-history.ts';

const Report = later(async () => (await import('../report/report.tsx')).Report);

type Props = { readonly view: RoomView; readonly cast: Cast };

/** What lies beside a room's table: the report, the rounds so far, and the watch link. */
export function Ringside({ view, cast }: Props): JSX.Element {
  const { rounds, loadEarlier } = useHistory(view);
  const started = view.last !== null;
  useEffect(() => {
    if (started) Report.fetch();
  }, [started]);

  return (
    <>
      {view.moveCounts && started && (
        <Report
          ruleSet={getRuleSet(view.rules)}
          cast={cast}
          tally={tallyOf(view, view.you ?? 0)}
          rounds={rounds.filter(({ match }) => match === view.match)}
          moveCounts={view.moveCounts}
        />
      )}
      <Rounds rounds={rounds} cast={cast} summary={describeRoomTally(view, cast)}>
        {loadEarlier && (
          <button class="link" onClick={loadEarlier}>
            Show earlier rounds
          </button>
        )}
      </Rounds>
      <section class="panel" aria-label="Spectators">
        <LinkField label="Watch link" url={shareLink(`w/${view.id}`)} />
      </section>
    </>
  );
}

function describeRoomTally({ tally }: RoomView, cast: Cast): string {
  const seats = cornersFor(cast.you).map(({ seat }) => seat);
  const wins = seats.map((seat) => `${nameIn(cast, seat)} won ${tally.wins[seat]}`).join(', ');
  const rounds = `${count(tally.rounds, 'round')}: ${wins}, ${count(tally.ties, 'tie')}.`;
  if (tally.matches === 0) return rounds;
  const matchWins = seats.map((seat) => tally.matchWins[seat]).join('–');
  return `${rounds} ${count(tally.matches, 'match', 'matches')}: ${matchWins}.`;
}
