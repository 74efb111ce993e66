import * as z from 'zod/mini';
import { DocumentError } from './document-error.ts';

/** How one kind of document is stored. */
export type Kind<State> = {
  /** What its ids begin with in the store. */
  readonly name: string;
  /** Rises when a change to the state needs a migration. */
  readonly format: number;
  readonly schema: z.ZodMiniType<State>;
  /** When the sweeper must next look at the document. */
  dueAt(state: State): number | null;
};

const envelope = z.object({ format: z.int(), state: z.unknown() });

export function encode<State>(kind: Kind<State>, state: State): string {
  return JSON.stringify({ format: kind.format, state });
}

/** Null when the text is damaged. */
export function decode<State>(kind: Kind<State>, text: string): State | null {
  const { data } = envelope.safeParse(parseJson(text));
  if (data && data.format > kind.format) {
    // Part-way through an upgrade another node can read it, so it is not damage.
    throw new DocumentError('This was saved by a newer version of the server.');
  }
  return kind.schema.safeParse(data?.state).data ?? null;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
