/**
 * How one JSON value differs from another. A list replaces the value with its only item, or if
 * empty deletes it. An object patches fields, or an array's indexes and `length`.
 */
export type Patch = readonly unknown[] | Changes;

type Changes = { readonly [key: string]: Patch };

/** Under `$drop` in an array's patch: first take out so many items from that index. */
type Gap = readonly [index: number, count: number];

/** Null when there is no difference. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isObject(before) || !isObject(after)) return [after];
  if (!Array.isArray(before) && !Array.isArray(after)) return diffFields(before, after);
  if (!Array.isArray(before) || !Array.isArray(after)) return [after];

  const $drop = findGap(before, after);
  const kept = $drop ? before.toSpliced(...$drop) : before;
  const shorter = kept.length > after.length ? { length: [after.length] } : null;
  const items = diffFields(kept.slice(0, after.length), after);
  return $drop || shorter || items ? { ...items, ...shorter, ...($drop && { $drop }) } : null;
}

/** Leaves `before` as it is, and shares with it whatever has not changed. */
export function applyPatch<Value>(before: Value | undefined, patch: Patch): Value;
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (isReplacement(patch)) return patch[0];
  const { $drop, ...fields } = patch;
  const after = Object.assign(Array.isArray(before) ? [] : {}, before);
  if (Array.isArray($drop) && Array.isArray(after)) after.splice($drop[0], $drop[1]);
  for (const [key, inner] of Object.entries(fields)) {
    const value: unknown = applyPatch(Reflect.get(after, key), inner);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else Reflect.set(after, key, value);
  }
  return after;
}

function diffFields(before: object, after: object): Changes | null {
  let changes: Record<string, Patch> | null = null;
  for (const key of Object.keys(after)) {
    const change = diff(Reflect.get(before, key), Reflect.get(after, key));
    if (change) (changes ??= {})[key] = change;
  }
  for (const key of Object.keys(before)) if (!(key in after)) (changes ??= {})[key] = [];
  return changes;
}

/** Where people have gone from a list. Without this, everyone after them would be sent again. */
function findGap(before: readonly unknown[], after: readonly unknown[]): Gap | undefined {
  const index = after.findIndex((item, at) => idOf(item) !== idOf(before[at]));
  if (index < 0) return undefined;
  const count = before.slice(index).findIndex((item) => idOf(item) === idOf(after[index]));
  return count > 0 ? [index, count] : undefined;
}

function idOf(item: unknown): unknown {
  return isObject(item) ? Reflect.get(item, 'id') : item;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isReplacement(patch: Patch): patch is readonly unknown[] {
  return Array.isArray(patch);
}
