import { isObject, type JsonObject, setOwn } from '@oas/model';

// These walks keep their own stack, because a response may nest deeper than the call stack allows.

/** Bytes are a leaf. */
const isBranch = (value: unknown): value is JsonObject => isObject(value) && !(value instanceof Uint8Array);

/** A copy of a decoded value with each leaf, and each key, replaced. A leaf's `key` is that of the nearest property. */
export function mapLeaves(
  root: unknown,
  replace: (leaf: unknown, key: string) => unknown,
  rename: (key: string) => string = (key) => key,
): unknown {
  const pending: (() => void)[] = [];
  const copy = (value: unknown, under: string): unknown => {
    if (Array.isArray(value)) {
      const list: unknown[] = [];
      pending.push(() => {
        for (const item of value) list.push(copy(item, under));
      });
      return list;
    }
    if (!isBranch(value)) return replace(value, under);
    const object: JsonObject = {};
    pending.push(() => {
      for (const key of Object.keys(value)) setOwn(object, rename(key), copy(value[key], key));
    });
    return object;
  };
  const result = copy(root, '');
  while (pending.length > 0) pending.pop()?.();
  return result;
}

/** Whether any leaf of a decoded value passes a test. It copies nothing. */
export function someLeaf(root: unknown, test: (leaf: unknown, key: string) => boolean): boolean {
  const branches: (JsonObject | unknown[])[] = [];
  const keys: string[] = [];
  const visit = (value: unknown, under: string): boolean => {
    if (!Array.isArray(value) && !isBranch(value)) return test(value, under);
    branches.push(value);
    keys.push(under);
    return false;
  };
  let found = visit(root, '');
  for (let branch = branches.pop(); branch && !found; branch = branches.pop()) {
    const under = keys.pop() ?? '';
    found = Array.isArray(branch)
      ? branch.some((item) => visit(item, under))
      : Object.entries(branch).some(([key, item]) => visit(item, key));
  }
  return found;
}
