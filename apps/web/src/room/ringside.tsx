import type { PastRound, RoomView } from '@moropinzee/protocol';
import { count, getRuleSet, type Cast } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { shareLink } from '../device/server.ts';
import { cornersFor } from '../table/corners.ts';
import { Rounds, type ListedRound } from '../table/rounds.tsx';
import { tallyOf } from '../table/tally.ts';
import { describeStanding, nameIn } from '../table/wording.ts';
import { later } from '../ui/later.tsx';
import { LinkField } from '../ui/link-field.tsx';
import { describePace, isolate } from '../ui/wording.ts';
import { Kept } from './kept.tsx';
import { useHistory } from './use-history.ts';
import { castOf, rivalryIn, settlingIn } from './wording.ts';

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

/** By name, since it is copied for others to read. */
function describeOutcome(view: RoomView): string[] {
  const onlookers = { ...view, you: null };
  const [settling, rivalry] = [settlingIn(onlookers), rivalryIn(onlookers)];
  return [
    describeStanding(view, castOf(onlookers)),
    ...(settling ? [`${settling}. At stake: ${isolate(view.stake ?? '')}`] : []),
    ...(rivalry ? [`${rivalry}.`] : []),
  ];
}

/** Marks the last round of each finished match, with the score if all its rounds are at hand. */
function withEndings(rounds: readonly PastRound[], view: RoomView, cast: Cast): ListedRound[] {
  return rounds.map((round, index) => {
    const goesOn = (rounds[index + 1] ?? (view.endedBy ? null : view))?.match === round.match;
    if (goesOn) return round;
    if (round.round > index + 1) return { ...round, ending: 'Match ended' };

    const played = rounds.slice(index + 1 - round.round, index + 1);
    const score = cornersFor(cast.you).map(
      ({ seat }) =>
        `${nameIn(cast, seat)} ${played.filter(({ winner }) => winner === seat).length}`,
    );
    return { ...round, ending: `Match ended: ${score.join(', ')}` };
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
