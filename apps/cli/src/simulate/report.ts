import { describeInterval, winRateInterval } from '@moropinzee/computer';
import {
  count,
  formatPercent,
  roundsIn,
  winRate,
  type RuleSet,
  type Tally,
} from '@moropinzee/rules';

export type Result = {
  readonly ruleSet: RuleSet;
  readonly player: string;
  readonly vs: string;
  readonly tally: Tally;
};

export function reportAsLines({ ruleSet, player, vs, tally }: Result): string[] {
  const { low, high } = winRateInterval(tally);
  const interval = `${formatPercent(low)} to ${formatPercent(high)}`;
  return [
    `${ruleSet.name}: ${player} against ${vs}, ${count(roundsIn(tally), 'round')}`,
    `Wins:     ${tally.wins.toLocaleString('en')}`,
    `Losses:   ${tally.losses.toLocaleString('en')}`,
    `Ties:     ${tally.ties.toLocaleString('en')}`,
    `Win rate: ${formatPercent(winRate(tally))} of the decided rounds (95% interval: ${interval})`,
    describeInterval(tally),
  ];
}

export function reportAsJson({ ruleSet, player, vs, tally }: Result): string {
  return JSON.stringify({
    rules: ruleSet.id,
    player,
    vs,
    rounds: roundsIn(tally),
    ...tally,
    winRate: winRate(tally),
    interval: winRateInterval(tally),
  });
}
