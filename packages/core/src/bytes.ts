// Node's `Buffer` does all this, but browsers and workers have none.

const encoder = /* @__PURE__ */ new TextEncoder();

// A test's jsdom or happy-dom puts classes of its own in place of the global ones, so `instanceof` is not enough for these.

const tagOf = (value: unknown): unknown => Object(value)[Symbol.toStringTag];

/** Whether a value is a `Uint8Array`, as a `Buffer` is too. */
export const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && tagOf(value) === 'Uint8Array';

/** Whether a value is an `ArrayBuffer`. */
export const isArrayBuffer = (value: unknown): value is ArrayBuffer => tagOf(value) === 'ArrayBuffer';

/** Whether a value is a `Blob` or a `File`. Those of happy-dom, and of workerd before late 2024, have no tag. */
export const isBlob = (value: unknown): value is Blob =>
  tagOf(value) === 'Blob' || tagOf(value) === 'File' || value instanceof Blob;

/** Content as bytes. Text becomes UTF-8. */
export const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? encoder.encode(content) : content;

/** Bytes as text, if they are valid UTF-8. */
export function strictText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Chunks as one run of bytes. */
export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}

/** Each argument of a call takes room on the stack. */
const PIECE = 8192;

/** Bytes as text with a character for each, which is what `btoa` takes and what a header holds. */
export function toLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + PIECE));
  }
  return text;
}

/** The bytes of such a text, as `atob` gives it. */
export function fromLatin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Bytes, or text in UTF-8, as base64. */
export const toBase64 = (content: string | Uint8Array): string => btoa(toLatin1(bytesOf(content)));

/** The Latin-1 text of what base64 holds, in either alphabet and in any lines. Undefined if it is not base64. */
export function decodeBase64(text: string): string | undefined {
  try {
    return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
}

/** Where a run of bytes first stands within others, from a position on, or -1. */
export function indexOfBytes(bytes: Uint8Array, run: Uint8Array, from = 0): number {
  const first = run[0] ?? 0;
  for (let at = bytes.indexOf(first, from); at !== -1; at = bytes.indexOf(first, at + 1)) {
    let matched = 1;
    while (matched < run.length && bytes[at + matched] === run[matched]) matched++;
    if (matched === run.length) return at;
  }
  return -1;
}
