import type { Player } from '@moropinzee/computer';
import { moveAt, plainText, type RuleSet } from '@moropinzee/rules';
import type { Terminal } from '../terminal/terminal.ts';
import { oneOfThese } from '../wording.ts';

/** A finished round. Without `own`, the bot played the move that it last answered. */
type Played = { readonly own: number | undefined; readonly other: number };

/** Gives exactly one line for each that it reads, so that the other program never loses step. */
export async function answerLines(
  terminal: Terminal,
  ruleSet: RuleSet,
  newPlayer: () => Player,
): Promise<void> {
  let player = newPlayer();
  let answered: number | undefined;

  for (let number = 1; ; number++) {
    const line = await terminal.ask();
    if (line === null) return;

    const played = readRound(ruleSet, line);
    if (played) {
      player.observe(played.own ?? answered ?? player.pick(), played.other);
    } else if (plainText(line) === 'new') {
      player = newPlayer();
    } else {
      terminal.say(describeError(ruleSet, number, line));
      continue;
    }
    answered = player.pick();
    terminal.say(moveAt(ruleSet, answered).id);
  }
}

function readRound(ruleSet: RuleSet, line: string): Played | null {
  const names = plainText(line).split(/[\s,;]+/);
  const moves = names.map((name) => ruleSet.moves.findIndex(({ id }) => id === name));
  const [other, own] = moves.toReversed();
  if (other === undefined || moves.length > 2 || moves.includes(-1)) return null;
  return { own, other };
}

function describeError(ruleSet: RuleSet, number: number, line: string): string {
  const moves = oneOfThese(ruleSet.moves.map(({ id }) => id));
  return `error: line ${number}, "${line.trim()}", is not new, a move or two moves. A move is ${moves}.`;
}
