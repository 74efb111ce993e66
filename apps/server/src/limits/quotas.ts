import { refuse } from '@moropinzee/game';
import type { WireRefusal } from '@moropinzee/protocol';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

export function rateLimited(message: string, retryAfterMs: number): WireRefusal {
  return { ...refuse('rate-limited', message), retryAfterMs: Math.ceil(retryAfterMs) };
}

/** How often one address may do something in a minute. */
export class MinuteQuota {
  readonly #limiter: RateLimiterMemory;
  readonly #what: string;

  constructor(perMinute: number, what: string) {
    this.#limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
    this.#what = what;
  }

  /** Counts one use, and refuses it if it is one too many. */
  async spend(address: string): Promise<WireRefusal | null> {
    try {
      await this.#limiter.consume(address);
      return null;
    } catch (outcome) {
      if (outcome instanceof RateLimiterRes) return this.#refusal(outcome);
      throw outcome;
    }
  }

  /** Refuses when nothing is left, without counting a use. */
  async check(address: string): Promise<WireRefusal | null> {
    const used = await this.#limiter.get(address);
    return used && used.remainingPoints === 0 ? this.#refusal(used) : null;
  }

  #refusal({ msBeforeNext }: RateLimiterRes): WireRefusal {
    const limit = `the limit is ${this.#limiter.points} a minute`;
    const wait = `Try again in ${Math.ceil(msBeforeNext / 1000)} s.`;
    return rateLimited(`Too many ${this.#what} from your address: ${limit}. ${wait}`, msBeforeNext);
  }
}

/** A token bucket for one connection. It runs for every command, so it has no timer or promise. */
export class Pace {
  readonly #perSecond: number;
  #allowance: number;
  #checkedAt = performance.now();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
    this.#allowance = perSecond;
  }

  /** Counts one use and returns 0, or returns the milliseconds until the next is allowed. */
  spend(): number {
    const now = performance.now();
    const earned = ((now - this.#checkedAt) / 1000) * this.#perSecond;
    this.#allowance = Math.min(this.#perSecond, this.#allowance + earned);
    this.#checkedAt = now;
    if (this.#allowance < 1) return ((1 - this.#allowance) / this.#perSecond) * 1000;
    this.#allowance -= 1;
    return 0;
  }
}
