/**
 * Works a result out once for each argument. States never change, so this is still a pure
 * function, and a thousand views of one party can share what they have in common.
 */
export function remembered<Key extends object, Result extends object>(
  workOut: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const result = results.get(key) ?? workOut(key);
    results.set(key, result);
    return result;
  };
}
