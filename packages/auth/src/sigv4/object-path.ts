/** An escape, or a character that is neither unreserved nor a slash. */
const SPECIAL = /%([\da-f]{2})|[^\w.~/-]/giu;
const LITERAL = /[\w.~/-]/;

/**
 * The path and query of a request to S3, with the path as its signature spells it: each byte escaped but for unreserved
 * ones and slashes. Servers differ on whether they sign `%2F` as it came or as a slash, and agree on this spelling.
 */
export function withObjectPath(target: string): string {
  return target.replace(/^[^?]*/, (path) =>
    path.replace(SPECIAL, (text, hex: string | undefined) => {
      const bytes = hex === undefined ? new TextEncoder().encode(text) : [Number.parseInt(hex, 16)];
      return Array.from(bytes, spell).join('');
    }),
  );
}

function spell(byte: number): string {
  const character = String.fromCharCode(byte);
  return LITERAL.test(character) ? character : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
}
