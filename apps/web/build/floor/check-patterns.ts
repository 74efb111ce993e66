import type { AnyNode } from 'acorn';

const SYNTAX = [
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?[ims-]+:/, 'javascript.regular_expressions.modifier'],
] as const;

const FLAGS = [
  ['d', 'javascript.builtins.RegExp.hasIndices'],
  ['v', 'javascript.builtins.RegExp.unicodeSets'],
] as const;

/**
 * The newer features of a regular expression. The bundler cannot lower these: it only turns
 * the literal into a call of `RegExp`, which throws when it is reached.
 */
export function patternFeaturesOf(node: AnyNode): string[] {
  const [pattern = '', flags = ''] = patternIn(node);
  return [
    ...SYNTAX.filter(([syntax]) => syntax.test(pattern)),
    ...FLAGS.filter(([flag]) => flags.includes(flag)),
  ].map(([, feature]) => feature);
}

function patternIn(node: AnyNode): string[] {
  if (node.type === 'Literal') return node.regex ? [node.regex.pattern, node.regex.flags] : [];
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return [];
  const isRegExp = node.callee.type === 'Identifier' && node.callee.name === 'RegExp';
  return isRegExp ? node.arguments.map(textOf) : [];
}

function textOf(node: AnyNode): string {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('');
  return node.type === 'Literal' ? String(node.value) : '';
}
