/** One document cannot be used just now, though the store works. Its message is fit for a player. */
export class DocumentError extends Error {
  override readonly name = 'DocumentError';
}
