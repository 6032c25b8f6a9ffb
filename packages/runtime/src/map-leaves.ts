import { isBytes, isObject, type JsonObject, setOwn } from '@oas/core';

// These walks keep their own stack, because a response may nest deeper than the call stack allows.

/** Whether a value is an object of data. Bytes are a leaf, and so is an `ExactNumber`, which `isObject` refuses. */
export const isBranch = (value: unknown): value is JsonObject => isObject(value) && !isBytes(value);

/** A copy of a decoded value with each leaf, and each key, replaced. A leaf's `key` is that of the nearest property. */
export function mapLeaves(
  root: unknown,
  replace: (leaf: unknown, key: string) => unknown,
  rename: (key: string) => string = (key) => key,
): unknown {
  const copy = (value: unknown, under: string): unknown => {
    if (!Array.isArray(value) && !isBranch(value)) return replace(value, under);
    const target = Array.isArray(value) ? [...value] : {};
    sources.push(value);
    targets.push(target);
    keys.push(under);
    return target;
  };
  // Three lists take far less memory than one of records, and a dense body has millions waiting.
  const sources: unknown[] = [];
  const targets: (JsonObject | unknown[])[] = [];
  const keys: string[] = [];
  const result = copy(root, '');
  for (let target = targets.pop(); target; target = targets.pop()) {
    const [source, under = ''] = [sources.pop(), keys.pop()];
    if (Array.isArray(target)) for (let at = 0; at < target.length; at++) target[at] = copy(target[at], under);
    else if (isObject(source))
      for (const key of Object.keys(source)) setOwn(target, rename(key), copy(source[key], key));
  }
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
    if (Array.isArray(branch)) found = branch.some((item) => visit(item, under));
    else for (const key in branch) found ||= visit(branch[key], key);
  }
  return found;
}
