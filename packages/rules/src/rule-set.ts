/** One thing a player can throw. */
export type Move = {
  /** Lower case, as it is sent and stored. */
  readonly id: string;
  readonly name: string;
  /** The letter that picks it; unique within its rule set. */
  readonly key: string;
};

/** "Monkey fools Ninja", with the moves as ids. */
export type Rule = readonly [winner: string, verb: string, loser: string];

export type RuleSet = {
  readonly id: string;
  readonly name: string;
  readonly shortName: string;
  /** What players call out before they throw. */
  readonly chant: readonly string[];
  readonly inventedBy: string | null;
  readonly moves: readonly Move[];
  readonly rules: readonly Rule[];
};

export function findMove(ruleSet: RuleSet, id: string): Move | undefined {
  return ruleSet.moves.find((move) => move.id === id);
}

/** The move at a position from 0. Throws when the rule set has no such position. */
export function moveAt(ruleSet: RuleSet, index: number): Move {
  const move = ruleSet.moves[index];
  if (!move) throw new RangeError(`${ruleSet.name} has no move at position ${index}.`);
  return move;
}

/** The position of a move from 0. Throws when the move is not in the rule set. */
export function moveIndex(ruleSet: RuleSet, id: string): number {
  const index = ruleSet.moves.findIndex((move) => move.id === id);
  if (index < 0) throw new RangeError(`"${id}" is not a move in ${ruleSet.name}.`);
  return index;
}

export function moveName(ruleSet: RuleSet, id: string): string {
  return moveAt(ruleSet, moveIndex(ruleSet, id)).name;
}

/** The rules in which a move wins. */
export function victoriesOf(ruleSet: RuleSet, id: string): Rule[] {
  return ruleSet.rules.filter(([winner]) => winner === id);
}

/** "Monkey fools Ninja", without a full stop. */
export function describeRule(ruleSet: RuleSet, [winner, verb, loser]: Rule): string {
  return `${moveName(ruleSet, winner)} ${verb} ${moveName(ruleSet, loser)}`;
}
