/** Why a command cannot go on, and the remedy, in one line. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

/** The server's `StartError` is known by its name, because importing it would load the server. */
export function isFailure(error: unknown): error is Error {
  return error instanceof Failure || (error instanceof Error && error.name === 'StartError');
}
