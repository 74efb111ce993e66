import { oneOf } from '@moropinzee/rules';
import { payoffOf, positionsOf } from '../payoff.ts';

/** The rounds that the reader can look at. */
const IN_VIEW = 8;

/** How much a round counts, against the one after it. */
const FADING = 0.7;

/** Everyday ideas about the next move. Each takes the rounds so far, and names the moves it allows. */
function ideasFor(ruleSet) {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const earning = (result, against) => moves.filter((move) => payoff(move, against) === result);
  const lastTime = (rounds, alike) => {
    const then = rounds.slice(0, -1).findLastIndex(alike);
    return then < 0 ? undefined : [rounds[then + 1].theirs];
  };
  const won = ({ theirs, mine }) => payoff(theirs, mine) > 0;

  const favourites = moves.map((move) => () => [move]);
  const loops = [3, 4].map((length) => (rounds) => {
    return rounds.length < length ? moves : [rounds.at(-length).theirs];
  });
  const answers = [-1, 0, 1].map((result) => (rounds, last) => {
    const allowed = earning(result, last.mine);
    const seen = lastTime(rounds, ({ mine }) => mine === last.mine);
    return seen && allowed.includes(seen[0]) ? seen : allowed;
  });
  const shifts = [-1, 1].map((result) => (_, last) => {
    return won(last) ? [last.theirs] : earning(result, last.theirs);
  });
  return [...favourites, ...loops, ...answers, ...shifts];
}

/**
 * An attentive person, who is told neither the character nor its particulars. They bet on the idea
 * that has best foretold the last few rounds.
 */
export function reader(ruleSet, random) {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const ideas = ideasFor(ruleSet);
  let inView = [];

  function record(idea) {
    let score = 0;
    for (let round = 1; round < inView.length; round += 1) {
      const allowed = idea(inView.slice(0, round), inView[round - 1]);
      const right = allowed.includes(inView[round].theirs);
      score = FADING * score + (right ? 1 - (allowed.length - 1) / (moves.length - 1) : -1);
    }
    return score;
  }

  function best(items, worth) {
    const worths = items.map(worth);
    const highest = Math.max(...worths);
    return oneOf(
      items.filter((_, index) => worths[index] === highest),
      random,
    );
  }

  return {
    pick() {
      if (inView.length === 0) return oneOf(moves, random);
      const expected = best(ideas, record)(inView, inView.at(-1));
      return best(moves, (move) => expected.reduce((sum, other) => sum + payoff(move, other), 0));
    },
    observe(mine, theirs) {
      inView = [...inView, { mine, theirs }].slice(-IN_VIEW);
    },
  };
}
