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
  if (!BASE64.test(text)) return undefined;
  const content = Buffer.from(text, 'base64').toString('latin1');
  const changed = change(content);
  if (changed === content) return undefined;
  return Buffer.from(changed, 'latin1').toString(/[-_]/.test(text) ? 'base64url' : 'base64');
}
