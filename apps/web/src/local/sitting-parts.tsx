import type { MoveCounts } from '@moropinzee/game';
import {
  bySeat,
  count,
  getRuleSet,
  judge,
  moveAt,
  roundsIn,
  type BySeat,
  type Cast,
  type RuleSet,
} from '@moropinzee/rules';
import type { JSX } from 'preact';
import { Report } from '../report/report.tsx';
import { ReportButton } from '../table/report-button.tsx';
import { Rounds, type ListedRound } from '../table/rounds.tsx';
import { describeTally } from '../table/tally.ts';
import './local.css';
import { finishMatch, MAX_ROUNDS, nextMatch, positionsIn, type Sitting } from './sitting.ts';

// What a game against the computer and a game on one shared device have in common.

const LISTED_ROUNDS = 100;

type Changing = { readonly sitting: Sitting; readonly onChange: (sitting: Sitting) => void };

export function FinishButton({ sitting, onChange }: Changing): JSX.Element {
  return (
    <button class="button small" onClick={() => onChange(finishMatch(sitting))}>
      Finish
    </button>
  );
}

export function AfterSitting({ sitting, onChange }: Changing): JSX.Element {
  return (
    <div class="row">
      {roundsIn(sitting.tally) < MAX_ROUNDS && (
        <button class="button primary wide" onClick={() => onChange(nextMatch(sitting))}>
          Rematch
        </button>
      )}
      <ReportButton />
      <a class="button" href="./">
        Home
      </a>
    </div>
  );
}

type RingsideProps = {
  readonly sitting: Sitting;
  readonly cast: Cast;
  readonly tells?: readonly string[] | undefined;
};

export function SittingRingside({ sitting, cast, tells }: RingsideProps): JSX.Element {
  const { match, tally } = sitting;
  const ruleSet = getRuleSet(match.rules);
  const rounds = listRounds(ruleSet, sitting);
  const whose = cast.you === null ? `${cast.names[0]}: ` : '';
  return (
    <>
      {match.ending && (
        <Report
          ruleSet={ruleSet}
          cast={cast}
          tally={tally}
          rounds={rounds}
          moveCounts={countMoves(ruleSet, sitting)}
          tells={tells}
        />
      )}
      <Rounds
        rounds={rounds}
        cast={cast}
        summary={`${count(roundsIn(tally), 'round')}. ${whose}${describeTally(tally)}`}
      />
    </>
  );
}

function listRounds(ruleSet: RuleSet, { rounds, tally }: Sitting): ListedRound[] {
  const from = Math.max(0, roundsIn(tally) - LISTED_ROUNDS);
  return positionsIn(rounds, from).map((positions, index) => {
    const moves = bySeat((seat) => moveAt(ruleSet, positions[seat]).id);
    const number = from + index + 1;
    return {
      number,
      round: number,
      rules: ruleSet.id,
      moves,
      winner: judge(ruleSet, moves).winner,
    };
  });
}

function countMoves(ruleSet: RuleSet, { rounds }: Sitting): BySeat<MoveCounts> {
  const all = positionsIn(rounds);
  return bySeat((seat) =>
    Object.fromEntries(
      ruleSet.moves.map(({ id }, position) => [
        id,
        all.filter((round) => round[seat] === position).length,
      ]),
    ),
  );
}
