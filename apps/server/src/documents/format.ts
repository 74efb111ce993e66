import * as z from 'zod/mini';
import { DocumentError } from './document-error.ts';

/** How one kind of document is stored. */
export type Format<State> = {
  readonly kind: string;
  /** Rises when a change to the state needs a migration. */
  readonly version: number;
  readonly schema: z.ZodMiniType<State>;
  /** When the sweeper must next look at the document. */
  dueAt(state: State): number | null;
};

const envelope = z.object({ format: z.int(), state: z.unknown() });

export function encode<State>(format: Format<State>, state: State): string {
  return JSON.stringify({ format: format.version, state });
}

/** Null when the text is damaged. */
export function decode<State>(format: Format<State>, text: string): State | null {
  const { data } = envelope.safeParse(parseJson(text));
  if (data && data.format > format.version) {
    // Part-way through an upgrade another node can read it, so it is not damage.
    throw new DocumentError('This was saved by a newer version of the server.');
  }
  return format.schema.safeParse(data?.state).data ?? null;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
