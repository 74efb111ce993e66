import type { Random } from '@moropinzee/rules';

/** Everything that a state machine knows of the world outside it. Times are in milliseconds. */
export type Moment = {
  readonly now: number;
  readonly random: Random;
  /** The last time at which the server could not take commands. */
  readonly outageAt: number;
  /** How long after an outage nobody runs out of time. */
  readonly graceMs: number;
  /** An outage on another node may have begun this long ago unnoticed, so later deadlines wait. */
  readonly doubtMs?: number;
};

/** How long a room or party is kept after its last activity. */
export type Lifetimes = { readonly usedMs: number; readonly unusedMs: number };

export function expiresAt(
  { used, activeAt }: { readonly used: boolean; readonly activeAt: number },
  lifetimes: Lifetimes,
): number {
  return activeAt + (used ? lifetimes.usedMs : lifetimes.unusedMs);
}
