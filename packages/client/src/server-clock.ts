/** The device's two clocks may part by this much before one of them is doubted. */
const TOLERANCE_MS = 1000;

/** The server's time, carried on by the one clock of the device that nobody can set. */
export class ServerClock {
  readonly #askServer: () => void;
  /** The server's time, less the steady clock's. */
  #offset = Date.now() - performance.now();
  /** The device's date, less the steady clock's time. */
  #drift = this.#offset;

  constructor(askServer: () => void) {
    this.#askServer = askServer;
  }

  set(serverTime: number): void {
    this.#offset = serverTime - performance.now();
    this.#drift = Date.now() - performance.now();
  }

  now(): number {
    const steady = performance.now();
    const drift = Date.now() - steady;
    // Either the date was changed, or the steady clock stopped while the device slept.
    if (Math.abs(drift - this.#drift) > TOLERANCE_MS) {
      this.#drift = drift;
      this.#askServer();
    }
    return Math.round(steady + this.#offset);
  }
}
