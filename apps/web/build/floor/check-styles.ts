import { AtRule, parse, type Declaration, type Node, type Rule } from 'postcss';
import parseSelector from 'postcss-selector-parser';
import parseValue from 'postcss-value-parser';
import { complaintsAbout, isKnown, partsOf } from './support.ts';

const PREFIXES = ['-webkit-', '-moz-'];

/** MDN files these units in groups. */
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
] as const;

/** Ranges came together with `or` and a bare `not`, which is what the minifier turns `<` into. */
const MEDIA_LEVEL_4 = /[<>]|\b(not|or) ?\(/;

const FUNCTION_GROUPS = ['color', 'gradient', 'image', 'easing-function', 'basic-shape'];

/**
 * What a style sheet uses that the floor lacks. A feature passes inside `@supports`,
 * or in a declaration that follows a fallback.
 */
export function checkStyles(css: string): string[] {
  const complaints = new Set<string>();
  parse(css).walk((node) => {
    if (isGuarded(node)) return;
    const note = (complaint: string): void => void complaints.add(`${complaint}: ${placeOf(node)}`);
    if (node.type === 'atrule') checkAtRule(node).forEach(note);
    if (node.type === 'rule') checkSelector(node).forEach(note);
    if (node.type === 'decl' && !hasFallback(node)) checkDeclaration(node).forEach(note);
  });
  return [...complaints];
}

function checkAtRule({ name, params }: AtRule): string[] {
  const isLevel4 = name === 'media' && MEDIA_LEVEL_4.test(params);
  return complaintsAbout(isLevel4 ? 'css.at-rules.media.range_syntax' : `css.at-rules.${name}`);
}

function checkSelector({ selector }: Rule): string[] {
  const features: string[] = [];
  parseSelector((selectors) =>
    selectors.walkPseudos(({ value, nodes }) => {
      const feature = `css.selectors.${value.replace(/^:+/, '')}`;
      features.push(feature);
      if (nodes.length > 1) features.push(`${feature}.selector_list`);
    }),
  ).processSync(selector);
  return features.flatMap((feature) => complaintsAbout(feature));
}

function checkDeclaration({ prop, value, parent }: Declaration): string[] {
  const property = `css.properties.${prop}`;
  const features = [property];
  parseValue(value).walk((part) => {
    if (part.type === 'function') features.push(...functionNamed(part.value));
    if (part.type === 'word') features.push(unitOf(part.value) ?? `${property}.${part.value}`);
  });

  const prefixes = PREFIXES.filter((prefix) =>
    parent?.some((other) => other.type === 'decl' && other.prop === `${prefix}${prop}`),
  );
  return features.flatMap((feature) => complaintsAbout(feature, prefixes));
}

function functionNamed(name: string): string[] {
  if (partsOf('css.types').includes(name)) return [`css.types.${name}`];
  return FUNCTION_GROUPS.map((group) => `css.types.${group}.${name}`).filter(isKnown);
}

function unitOf(word: string): string | null {
  const dimension = parseValue.unit(word);
  if (!dimension) return null;
  const group = UNIT_GROUPS.find(([pattern]) => pattern.test(dimension.unit));
  return `css.types.length.${group?.[1] ?? dimension.unit}`;
}

/** A value with `var()` is accepted unread, and so displaces its fallback even where it fails. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev();
  const { prop, value, variable } = declaration;
  return before?.type === 'decl' && before.prop === prop && !variable && !value.includes('var(');
}

function isGuarded({ parent }: Node): boolean {
  if (!parent) return false;
  return (parent instanceof AtRule && parent.name === 'supports') || isGuarded(parent);
}

function placeOf(node: Node): string {
  const block = node.type === 'decl' ? node.parent : node;
  return block?.toString().split('{')[0]?.trim() ?? '';
}
