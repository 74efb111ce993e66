import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import { StartError } from '../start-error.ts';
import type { Preview } from './preview.ts';

/** The part of index.html that is written anew for each request. */
const PAGE_TAGS = /<!-- page -->.*<!-- \/page -->/s;

type Place = {
  /** The way from the page up to the app's root. Being relative, it works under any prefix. */
  readonly base: string;
  readonly rootUrl: string;
};

/** The one HTML page of the browser client. */
export type Shell = {
  readonly root: string;
  readonly build: string;
  render(preview: Preview, place: Place): string;
};

export function loadShell(root: string): Shell {
  const html = readPage(join(root, 'index.html'));
  const build = createHash('sha256').update(html).digest('hex').slice(0, 12);
  return {
    root,
    build,
    // A function, because `$` in a replacement string would give a player's text a meaning.
    render: (preview, place) => html.replace(PAGE_TAGS, () => pageTags(preview, place, build)),
  };
}

function readPage(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    throw new StartError(`The browser client is missing (${path}). Run "npm run build".`);
  }
}

function pageTags(
  { title, description }: Preview,
  { base, rootUrl }: Place,
  build: string,
): string {
  const meta = (attribute: string, key: string, content: string): string =>
    `<meta ${attribute}="${key}" content="${escapeHtml(content)}">`;
  return [
    `<base href="${base}">`,
    `<title>${escapeHtml(title)}</title>`,
    meta('name', 'build', build),
    meta('name', 'description', description),
    meta('name', 'twitter:card', 'summary_large_image'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', 'Moropinzee'),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:image', `${rootUrl}social.png`),
  ].join('');
}
