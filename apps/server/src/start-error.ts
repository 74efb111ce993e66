/** Why the server cannot start, and the remedy, in one line. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** The `code` of a system or SQLite error, such as `EADDRINUSE`. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
