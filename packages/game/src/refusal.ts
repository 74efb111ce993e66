export type RefusalCode =
  | 'invalid'
  | 'not-found'
  | 'room-full'
  | 'not-seated'
  | 'not-allowed'
  | 'stale'
  | 'already-picked'
  | 'rate-limited'
  /** The outcome is unknown: send the same command again. */
  | 'unavailable'
  /** A fault in the server; sending again will not help. */
  | 'internal';

export type Refusal = {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
};

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}
