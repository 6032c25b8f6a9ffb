/** A JSON Pointer (RFC 6901) one or more steps below another. The root is the empty string. */
export function childPointer(pointer: string, ...keys: (string | number)[]): string {
  return keys.reduce<string>(step, pointer);
}

/** The keys that a JSON Pointer steps through. */
export function pointerKeys(pointer: string): string[] {
  const keys = pointer.split('/').slice(1);
  return pointer.includes('~') ? keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) : keys;
}

/** The value that these keys lead to, or undefined. Inherited properties do not count. */
export function valueAt(root: unknown, keys: readonly string[]): unknown {
  let value = root;
  for (const key of keys) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

const step = (pointer: string, key: string | number): string =>
  `${pointer}/${typeof key === 'number' ? key : escapeKey(key)}`;

function escapeKey(key: string): string {
  return key.includes('/') || key.includes('~') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;
}
