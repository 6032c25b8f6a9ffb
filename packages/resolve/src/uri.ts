/** Undoes the percent-encoding of a fragment. Text that is not validly encoded is taken as written. */
export function decodeFragment(fragment: string): string {
  if (!fragment.includes('%')) return fragment;
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The local reference to a JSON Pointer. */
export function localRef(pointer: string): string {
  return `#${pointer.replace(/[\0- "#%<>[\\\]^`{|}]/g, encodeURIComponent)}`;
}

/** A reference cut at its `#`. The fragment is still percent-encoded. */
export function splitRef(ref: string): { address: string; fragment: string } {
  const hash = ref.indexOf('#');
  return hash < 0 ? { address: ref, fragment: '' } : { address: ref.slice(0, hash), fragment: ref.slice(hash + 1) };
}

/** The absolute form of an address, or undefined when it has none, as with a relative path against a URN. */
export function absoluteUri(address: string, base: string): string | undefined {
  if (address === '') return base;
  return URL.canParse(address, base) ? new URL(address, base).href : undefined;
}

/** A JSON Pointer and each one above it, innermost first. */
export function* ancestry(pointer: string): Generator<string> {
  for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) yield pointer.slice(0, end);
  yield '';
}
