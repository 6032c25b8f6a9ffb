import { isObject, type JsonObject, setOwn } from '@oas/model';

/**
 * A copy of a decoded value with each leaf, and each key, replaced. Bytes are a leaf.
 * It keeps its own stack, because a response may nest deeper than the call stack allows.
 */
export function mapLeaves(
  root: unknown,
  replace: (leaf: unknown) => unknown,
  rename: (key: string) => string = (key) => key,
): unknown {
  const pending: (() => void)[] = [];
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) {
      const list: unknown[] = [];
      pending.push(() => {
        for (const item of value) list.push(copy(item));
      });
      return list;
    }
    if (!isObject(value) || value instanceof Uint8Array) return replace(value);
    const object: JsonObject = {};
    pending.push(() => {
      for (const key of Object.keys(value)) setOwn(object, rename(key), copy(value[key]));
    });
    return object;
  };
  const result = copy(root);
  while (pending.length > 0) pending.pop()?.();
  return result;
}
