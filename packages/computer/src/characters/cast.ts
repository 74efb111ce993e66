import { oneOf, seededRandom, type Random, type RuleSet } from '@moropinzee/rules';
import type { Player } from '../player.ts';
import { answer, favourite, loop, stayOrShift, type Habit } from './habits.ts';
import { describeManner, playerWith, type Manner } from './manner.ts';

export type CharacterId = 'bruno' | 'dizzy' | 'polly' | 'lucky' | 'vixen';

export type Character = {
  readonly id: CharacterId;
  readonly name: string;
  /** From vague to plain. They hold for every try, and give none of its particulars away. */
  readonly hints: readonly [string, string, string];
  /** A try's seed is stored, so every release must draw the same particulars from it. */
  meet(ruleSet: RuleSet, seed: number): Try;
};

export type Try = {
  /** `random` decides the slips. */
  player(random: Random): Player;
  /** What the habit was, with its particulars. */
  readonly habit: string;
};

/** From the bottom rung up. */
export const CHARACTERS: readonly Character[] = [
  character('bruno', 'Bruno', (ruleSet, draw) => keeping(favourite(ruleSet, draw), 20), [
    'Bruno knows what he likes.',
    'Count his moves. Which comes up most?',
    'Find his favourite move, and keep playing one that beats it.',
  ]),
  character('dizzy', 'Dizzy', (ruleSet, draw) => keeping(loop(ruleSet, draw, draw(2) === 1), 5), [
    'Dizzy is not even looking at you.',
    'Read her moves aloud, in order.',
    'She goes round three or four moves. Beat the one that is due.',
  ]),
  character('polly', 'Polly', (ruleSet, draw) => keeping(answer(ruleSet, draw), 10), [
    'Polly is watching you closely.',
    'Compare each of her moves with yours from the round before.',
    'Each move of yours gets its own answer a round later. Play one twice to see.',
  ]),
  character('lucky', 'Lucky', (ruleSet, draw) => keeping(stayOrShift(ruleSet, draw), 10), [
    'Lucky is superstitious.',
    'What does he do after a win? And after anything else?',
    'He keeps a move that won. Otherwise he moves on, in an order that you can learn.',
  ]),
  character('vixen', 'Vixen', twoFaced, [
    'Vixen notices when you notice.',
    'Her habit lasts only until you have won a few in a row.',
    'She has two habits that you have met below, and swaps after losing three or four in a row.',
  ]),
];

function character(
  id: CharacterId,
  name: string,
  drawManner: (ruleSet: RuleSet, draw: Random) => Manner,
  hints: Character['hints'],
): Character {
  function meet(ruleSet: RuleSet, seed: number): Try {
    const manner = drawManner(ruleSet, seededRandom(seed));
    return {
      player: (random) => playerWith(ruleSet, manner, random),
      habit: describeManner(name, manner),
    };
  }
  return { id, name, hints, meet };
}

function keeping(habit: Habit, slips: number): Manner {
  return { habits: [habit], patience: Infinity, slips };
}

function twoFaced(ruleSet: RuleSet, draw: Random): Manner {
  const known = [favourite(ruleSet, draw), loop(ruleSet, draw, false), answer(ruleSet, draw)];
  const first = oneOf(known, draw);
  const others = known.filter((habit) => habit !== first);
  return { habits: [first, oneOf(others, draw)], patience: 3 + draw(2), slips: 0 };
}
