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
