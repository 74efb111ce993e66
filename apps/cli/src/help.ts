import { styleText } from 'node:util';

/** Plain when the output is not a terminal, or `NO_COLOR` is set. */
export function heading(text: string): string {
  return styleText('bold', text, { stream: process.stdout });
}

/** A block to follow the generated help, in the same layout. */
export function helpSection(title: string, lines: readonly string[]): string {
  return ['', heading(title), ...lines.map((line) => `  ${line}`)].join('\n');
}
