import { OasError } from '../error.ts';
import { textOf } from '../given-text.ts';
import { placeAt } from '../place.ts';

/**
 * Parses JSON that a user gave, with `JSON.parse` or one of our exact parsers. Broken JSON is an `OasError` with its
 * line and column in `name`.
 */
export function parseGivenJson(content: Uint8Array | string, name: string, parse: (text: string) => unknown): unknown {
  const text = textOf(content, name);
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The rest of the message quotes the text, which may hold anything.
    const reason = text.trim()
      ? error.message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, '')
      : 'it is empty';
    const at = placeAt(name, text, faultOffset(error.message, text));
    throw new OasError('syntax', `${name} is not valid JSON: ${reason}`, { at });
  }
}

/** V8 gives a position for most faults, but for an unexpected token only the text around it. */
function faultOffset(message: string, text: string): number {
  const position = /at position (\d+)( \(line .*\))?$/.exec(message)?.[1];
  if (position) return Number(position);
  const quoted = /^Unexpected token '(.)', (\.\.\.)?"(.*)"(\.\.\.)? is not valid JSON$/s.exec(message);
  if (!quoted) return text.length;
  const [, token = '', isCutBefore, context = ''] = quoted;
  return text.indexOf(context) + context.indexOf(token, isCutBefore ? 10 : 0);
}
