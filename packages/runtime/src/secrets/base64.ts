import { decodeBase64 } from '@oas/core';

const BASE64 = /^[\w+/\r\n-]+(={1,2}\s*)?$/;
const FULL_LINE = /^[\w+/-]{60,76}\r?\n/;

/** Whether a text starts as base64 in lines does. A line break may hide a secret from a search of the text. */
export const isWrapped = (text: string): boolean => FULL_LINE.test(text);

/**
 * A text that is base64 as a whole, with `change` made to its content. Undefined if it is not, or nothing changes.
 *
 * A marker put into the encoded text would decode as noise, which nothing could recognise when it is written back.
 */
export function changedWithin(text: string, change: (content: string) => string): string | undefined {
  // Encoders disagree on padding, and none is needed to read it.
  const content = BASE64.test(text) ? decodeBase64(text.replaceAll('=', '')) : undefined;
  if (content === undefined) return undefined;
  const changed = change(content);
  if (changed === content) return undefined;
  const encoded = btoa(changed);
  return /[-_]/.test(text) ? encoded.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') : encoded;
}
