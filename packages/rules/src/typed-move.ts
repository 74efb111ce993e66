import type { Move, RuleSet } from './rule-set.ts';

/** Drops what differs between keyboards and files: case, width, padding, a byte-order mark. */
export function plainText(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

export function moveByName(ruleSet: RuleSet, typed: string): Move | undefined {
  const text = plainText(typed);
  return ruleSet.moves.find((move) => move.id === text);
}

export function moveByKey(ruleSet: RuleSet, typed: string): Move | undefined {
  const text = plainText(typed);
  return ruleSet.moves.find((move) => move.key === text);
}

/** By position, counted from 1. */
export function moveByNumber(ruleSet: RuleSet, typed: string): Move | undefined {
  const text = plainText(typed);
  return ruleSet.moves.find((_, index) => String(index + 1) === text);
}

/** A move by its name, its letter or its number. */
export function readMove(ruleSet: RuleSet, typed: string): Move | undefined {
  return moveByName(ruleSet, typed) ?? moveByKey(ruleSet, typed) ?? moveByNumber(ruleSet, typed);
}
