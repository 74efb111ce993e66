/**
 * How one JSON value differs from another. A list replaces the value with its only item, or if
 * empty deletes it. An object patches fields, or an array's indexes and `length`.
 */
export type Patch = readonly unknown[] | Changes;

type Changes = { readonly [key: string]: Patch };

type Fields = Readonly<Record<string, unknown>>;

/** Under `$drop` in an array's patch: first take out so many items from that index. */
type Gap = readonly [index: number, count: number];

/** Null when there is no difference. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  return hasFields(before) && hasFields(after) ? diffFields(before, after) : [after];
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

function diffFields(before: Fields, after: Fields): Changes | null {
  let changes: Record<string, Patch> | null = null;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change) (changes ??= {})[key] = change;
  }
  for (const key in before) if (!(key in after)) (changes ??= {})[key] = [];
  return changes;
}

function diffItems(before: readonly unknown[], after: readonly unknown[]): Changes | null {
  const changes: Record<string, Patch> = {};
  const gap = findGap(before, after);
  const kept = gap ? before.toSpliced(...gap) : before;
  if (gap) changes['$drop'] = gap;
  if (kept.length > after.length) changes['length'] = [after.length];
  after.forEach((item, index) => {
    const change = diff(kept[index], item);
    if (change) changes[index] = change;
  });
  return Object.keys(changes).length > 0 ? changes : null;
}

/** Where people have gone from a list. Without this, everyone after them would be sent again. */
function findGap(before: readonly unknown[], after: readonly unknown[]): Gap | undefined {
  const index = after.findIndex((item, at) => idOf(item) !== idOf(before[at]));
  if (index < 0) return undefined;
  const count = before.slice(index).findIndex((item) => idOf(item) === idOf(after[index]));
  return count > 0 ? [index, count] : undefined;
}

function idOf(item: unknown): unknown {
  return hasFields(item) ? item['id'] : item;
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isReplacement(patch: Patch): patch is readonly unknown[] {
  return Array.isArray(patch);
}
