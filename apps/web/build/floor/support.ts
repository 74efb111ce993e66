import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { EXTRAS, FLOOR } from './floor.ts';

// Node 20 warns of an experiment when JSON is imported.
const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const ROOTS: Identifier = { api: mdn.api, css: mdn.css, javascript: mdn.javascript };

/** A feature is its path in MDN's compatibility data, such as `css.properties.rotate`. */
function entryOf(feature: string): Identifier | undefined {
  let entry: Identifier | undefined = ROOTS;
  for (const key of feature.split('.')) {
    entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  }
  return entry;
}

export function isKnown(feature: string): boolean {
  return entryOf(feature) !== undefined;
}

export function isWithin(feature: string, whole: string): boolean {
  return `${feature}.`.startsWith(`${whole}.`);
}

export function partsOf(feature: string): string[] {
  return Object.keys(entryOf(feature) ?? {}).filter((key) => key !== '__compat');
}

/** The browsers of the floor that lack a feature. One that has it under a prefix given here does not. */
export function lacking(feature: string, prefixes: readonly string[] = []): string[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];

  const usable = ({ prefix, flags, alternative_name }: SimpleSupportStatement): boolean =>
    !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
  return FLOOR.filter(({ mdn: browser, version }) => {
    const spans = [support[browser] ?? []].flat().filter(usable);
    return !spans.some((span) => covers(span, version));
  }).map(({ name, version }) => `${name} ${version}`);
}

/** A sentence for a feature that the floor lacks and the game needs, or else nothing. */
export function complaintsAbout(feature: string, prefixes: readonly string[] = []): string[] {
  const isExtra = Object.keys(EXTRAS).some((extra) => isWithin(feature, extra));
  const browsers = isExtra ? [] : lacking(feature, prefixes);
  return browsers.length > 0 ? [`${feature} is missing from ${browsers.join(', ')}`] : [];
}

function covers(span: SimpleSupportStatement, version: string): boolean {
  return hasReached(version, span.version_added) && !hasReached(version, span.version_removed);
}

function hasReached(version: string, milestone: string | boolean | undefined): boolean {
  if (typeof milestone !== 'string' || milestone === 'preview') return false;
  return version.localeCompare(milestone.replace('≤', ''), 'en', { numeric: true }) >= 0;
}
