import type { Random, RuleSet, Tally } from '@moropinzee/rules';
import { payoffOf } from './payoff.ts';
import type { Strategy } from './player.ts';

export type SimulationSetup = {
  readonly ruleSet: RuleSet;
  readonly player: Strategy;
  readonly opponent: Strategy;
  readonly random: Random;
};

/** One long game, played in slices of any size with the same result. */
export type Simulation = {
  /** Plays this many more rounds. */
  play(rounds: number): void;
  /** The rounds so far, as `player` counts them. */
  tally(): Tally;
};

export function startSimulation(setup: SimulationSetup): Simulation {
  const payoff = payoffOf(setup.ruleSet);
  const player = setup.player(setup.ruleSet, setup.random);
  const opponent = setup.opponent(setup.ruleSet, setup.random);
  const tally = { wins: 0, losses: 0, ties: 0 };

  function playRound(): void {
    const playerMove = player.pick();
    const opponentMove = opponent.pick();
    player.observe(playerMove, opponentMove);
    opponent.observe(opponentMove, playerMove);

    const earned = payoff(playerMove, opponentMove);
    if (earned > 0) tally.wins += 1;
    else if (earned < 0) tally.losses += 1;
    else tally.ties += 1;
  }

  return {
    play(rounds) {
      for (let round = 0; round < rounds; round += 1) playRound();
    },
    tally: () => ({ ...tally }),
  };
}
