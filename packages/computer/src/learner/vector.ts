/** One number for each move, or for each signal. */
export type Vector = readonly number[];

// These run thousands of times a round, hence the plain loops.

export function zeros(length: number): number[] {
  // Minus zero makes V8 store fractions from the start, so that all vectors share one layout.
  const vector = [];
  for (let index = 0; index < length; index += 1) vector.push(-0);
  return vector;
}

export function sum(vector: Vector): number {
  let total = 0;
  for (let index = 0; index < vector.length; index += 1) total += vector[index] ?? 0;
  return total;
}

export function dot(first: Vector, second: Vector): number {
  let total = 0;
  for (let index = 0; index < first.length; index += 1) {
    total += (first[index] ?? 0) * (second[index] ?? 0);
  }
  return total;
}

/** Adds `scale` times `vector` to `total`, in place. */
export function addScaled(total: number[], vector: Vector, scale: number): void {
  for (let index = 0; index < total.length; index += 1) {
    total[index] = (total[index] ?? 0) + scale * (vector[index] ?? 0);
  }
}

/** Turns log-odds into chances that add up to 1. */
export function softmax(logOdds: Vector): number[] {
  const highest = Math.max(...logOdds);
  const odds = logOdds.map((value) => Math.exp(value - highest));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** The positions of the highest value, counting a difference made by rounding as a tie. */
export function peaks(vector: Vector): number[] {
  const highest = Math.max(...vector);
  return [...vector.keys()].filter((index) => highest - (vector[index] ?? 0) < 1e-9);
}
