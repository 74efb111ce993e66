/** The chance of at least `times` successes in `outOf` tries. Exact, and safe for long games. */
export function chanceOfAtLeast(times: number, outOf: number, chance: number): number {
  if (times <= 0 || chance >= 1) return 1;

  // In logarithms, since the first terms of a long game are too small for a number to hold.
  let logTerm = outOf * Math.log(1 - chance);
  let total = 0;
  for (let successes = 1; successes <= outOf; successes += 1) {
    logTerm += Math.log(((outOf - successes + 1) / successes) * (chance / (1 - chance)));
    if (successes >= times) total += Math.exp(logTerm);
  }
  return Math.min(1, total);
}
