/** Runs a task soon after it is asked for, but no more than once in each interval. */
export class Throttle {
  readonly #intervalMs: number;
  readonly #task: () => void;
  #timer: NodeJS.Timeout | null = null;
  #ranAt = -Infinity;

  constructor(intervalMs: number, task: () => void) {
    this.#intervalMs = intervalMs;
    this.#task = task;
  }

  request(): void {
    if (this.#timer) return;
    const wait = Math.max(0, this.#ranAt + this.#intervalMs - performance.now());
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.#ranAt = performance.now();
      this.#task();
    }, Math.ceil(wait));
  }

  cancel(): void {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = null;
  }
}
