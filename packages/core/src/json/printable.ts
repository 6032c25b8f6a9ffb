import { stringifyJson } from './stringify.ts';

/** DEL, the C1 controls, the line and paragraph separators, and the characters that steer bidirectional text. */
const CONTROLS = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** `replace` holds all its matches at once, so a long text is escaped in pieces. */
const PIECE_LENGTH = 2 ** 16;

/** JSON text with every character escaped that a terminal would obey. It parses to the same value. */
export function escapeControls(json: string): string {
  if (json.search(CONTROLS) === -1) return json;
  let escaped = '';
  for (let at = 0; at < json.length; at += PIECE_LENGTH) {
    escaped += json.slice(at, at + PIECE_LENGTH).replace(CONTROLS, toEscape);
  }
  return escaped;
}

const toEscape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** `stringifyJson` for output that a person may look at. */
export const printableJson = (value: unknown, indent?: number): string => escapeControls(stringifyJson(value, indent));
