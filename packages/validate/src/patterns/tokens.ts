const TOKEN =
  /\[(?:\\.|[^\]\\])*\]|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\(?:[pPu]\{[^}]*\}|u\w{4}|x\w\w|c\w|k<[^>]*>|\d+|.)|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gsu;

/** The atoms, quantifiers, bars and parentheses of a valid pattern in Unicode syntax. */
export const tokensOf = (source: string): string[] => source.match(TOKEN) ?? [];

/** How often a quantifier repeats, if the token is one. */
export function rangeOf(token: string): [min: number, max: number] | undefined {
  const [, sign, least, comma, most] = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})/.exec(token) ?? [];
  if (sign) return [sign === '+' ? 1 : 0, sign === '?' ? 1 : Number.POSITIVE_INFINITY];
  return least ? [Number(least), comma ? Number(most || Number.POSITIVE_INFINITY) : Number(least)] : undefined;
}

/** Whether a token repeats what a group matched. */
export const isBackreference = (token: string): boolean => /^\\[1-9k]/.test(token);
