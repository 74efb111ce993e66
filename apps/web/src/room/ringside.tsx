import type { PastRound, RoomView } from '@moropinzee/protocol';
import { bySeat, count, getRuleSet, type Cast } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { shareLink } from '../device/server.ts';
import { cornersFor } from '../table/corners.ts';
import { Rounds, type ListedRound } from '../table/rounds.tsx';
import { tallyOf } from '../table/tally.ts';
import { describeStanding, nameIn } from '../table/wording.ts';
import { later } from '../ui/later.tsx';
import { LinkField } from '../ui/link-field.tsx';
import { describePace } from '../ui/wording.ts';
import { Kept } from './kept.tsx';
import { useHistory } from './use-history.ts';
import { castOf, describeOutcome } from './wording.ts';

const Report = later(async () => (await import('../report/report.tsx')).Report);

/** What lies beside a room's table: the report, the rounds so far, and the watch link. */
export function Ringside({ view }: { readonly view: RoomView }): JSX.Element {
  const cast = castOf(view, view.departure?.name);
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
          pace={describePace(view)}
          outcome={describeOutcome(view)}
        />
      )}
      <Rounds
        rounds={withEndings(rounds, view, cast)}
        cast={cast}
        summary={describeRoomTally(view, cast)}
      >
        {loadEarlier && (
          <button class="link" onClick={loadEarlier}>
            Show earlier rounds
          </button>
        )}
      </Rounds>
      <section class="panel stack" aria-label="The room">
        <LinkField label="Watch link" url={shareLink(`w/${view.id}`)} />
        {(view.phase !== 'waiting' || view.you === null) && <Kept view={view} />}
      </section>
    </>
  );
}

/** Marks the last round of each finished match. */
function withEndings(rounds: readonly PastRound[], view: RoomView, cast: Cast): ListedRound[] {
  return rounds.map((round, index) => {
    if (rounds[index + 1]?.match === round.match) return round;
    if (round.match === view.match) {
      return view.endedBy ? { ...round, ending: describeStanding(view, cast) } : round;
    }

    // The history does not say how a match ended, so only a winning score is taken for a win.
    const played = rounds.filter(({ match }) => match === round.match);
    const score = bySeat((seat) => played.filter(({ winner }) => winner === seat).length);
    const { winner } = round;
    const won = winner !== null && played.length === round.round && score[winner] === view.firstTo;
    const ending = won
      ? describeStanding({ ...view, score, winner, endedBy: 'score' }, cast)
      : 'The match ended here.';
    return { ...round, ending };
  });
}

function describeRoomTally({ tally }: RoomView, cast: Cast): string {
  const seats = cornersFor(cast.you).map(({ seat }) => seat);
  const wins = seats.map((seat) => `${nameIn(cast, seat)} won ${tally.wins[seat]}`).join(', ');
  const rounds = `${count(tally.rounds, 'round')}: ${wins}, ${count(tally.ties, 'tie')}.`;
  if (tally.matches === 0) return rounds;
  const matchWins = seats.map((seat) => tally.matchWins[seat]).join('–');
  return `${rounds} ${count(tally.matches, 'match', 'matches')}: ${matchWins}.`;
}
