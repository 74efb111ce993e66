import { oneOf, type Random, type RuleSet } from '@moropinzee/rules';
import { payoffOf, positionsOf } from '../payoff.ts';
import type { Player } from '../player.ts';
import { openCasebook } from './evidence.ts';
import { explain } from './explain.ts';
import { forecast, startMixer } from './mixer.ts';
import { PRIOR, type Prior } from './prior.ts';
import type { Reason } from './reason.ts';
import { dot, peaks, type Vector } from './vector.ts';

export type Learner = Player & {
  /** What the latest `pick` relied on. It stays the same until the next one. */
  reason(): Reason;
};

/** An expected gain for a round below this is not worth becoming predictable for. */
const SMALLEST_EDGE = 0.02;

/** Form is the net wins of the best replies, over roughly the last hundred rounds. */
const FORM_MEMORY = 0.99;
const WORST_FORM = -10;

/** Forecasts the opponent's next move and plays the best reply: see docs/computer.md. */
export function learner(ruleSet: RuleSet, random: Random, prior: Prior = PRIOR): Learner {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const payoffs = moves.map((reply) => moves.map((move) => payoff(reply, move)));
  const casebook = openCasebook(ruleSet, prior.crowd);
  const mixer = startMixer(
    casebook.slots.map(({ name }) => prior.weights[name] ?? 0),
    casebook.slots.map(({ learningRate }) => learningRate),
  );
  let chances = forecast(mixer.weights, casebook.evidence().signals);
  let form = 0;
  let reason: Reason = { kind: 'guess' };

  function expectedGains(): Vector {
    return payoffs.map((row) => dot(row, chances));
  }

  return {
    pick() {
      const gains = expectedGains();
      // Whoever beats the best replies has read the Learner, and nobody can read a random move.
      const outplayed = form < WORST_FORM;
      if (outplayed || Math.max(...gains) < SMALLEST_EDGE) {
        reason = { kind: outplayed ? 'outplayed' : 'guess' };
        return oneOf(moves, random);
      }
      const reply = oneOf(peaks(gains), random);
      reason = explain(casebook.evidence(), mixer.weights, payoffs[reply] ?? []);
      return reply;
    },
    observe(own, other) {
      const { signals } = casebook.evidence();
      casebook.observe(other, own);
      // Scored whether or not it was played, so that a replayed game rebuilds the same Learner.
      const [bestReply = own] = peaks(expectedGains());
      form = FORM_MEMORY * form + payoff(bestReply, other);
      mixer.learn(signals, chances, other);
      chances = forecast(mixer.weights, casebook.evidence().signals);
    },
    reason: () => reason,
  };
}
