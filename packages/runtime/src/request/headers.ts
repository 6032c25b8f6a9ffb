import { setOwn } from '@oas/core';

/** Request headers by lower-case name. */
export type Headers = Record<string, string>;

/** These describe the message and its connection. A wrong one would corrupt both, or reach another site. */
export const TRANSPORT_HEADERS: ReadonlySet<string> = new Set([
  'connection',
  'content-length',
  'expect',
  'host',
  'keep-alive',
  'transfer-encoding',
  'upgrade',
]);

/** RFC 9110 sections 5.1 and 5.5. */
const NAME = /^[!#$%&'*+.^_`|~\w-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** Why a header cannot be sent, if it cannot. The value is never repeated. */
export function headerFault(name: string, value: unknown): string | undefined {
  if (!NAME.test(name)) return 'is not a valid header name';
  if (typeof value !== 'string') return 'must be a string';
  return VALUE.test(value) ? undefined : 'cannot hold a line break, a control character or text beyond Latin-1';
}

/** Lays headers over those of a lower rank, and notes each value that loses to `winner`. Cookies merge by name. */
export function overlay(headers: Headers, higher: Readonly<Headers>, winner: string, warnings: string[]): void {
  for (const name of Object.keys(higher)) {
    const value = higher[name] ?? '';
    const lower = Object.hasOwn(headers, name) ? headers[name] : undefined;
    if (lower === undefined) setOwn(headers, name, value);
    else if (name === 'cookie') headers.cookie = mergeCookies(lower, value, winner, warnings);
    else if (lower !== value) {
      warnings.push(`the value given for the header ${name} lost to ${winner}`);
      setOwn(headers, name, value);
    }
  }
}

function mergeCookies(lower: string, higher: string, winner: string, warnings: string[]): string {
  const pairsOf = (header: string) => header.split(/;\s*/).filter(Boolean);
  const nameOf = (pair: string) => pair.split('=', 1)[0];
  const winners = pairsOf(higher);
  const taken = new Set(winners.map(nameOf));
  const pairs = pairsOf(lower);
  for (const pair of pairs) {
    if (!taken.has(nameOf(pair)) || winners.includes(pair)) continue;
    warnings.push(`the value given for the cookie ${nameOf(pair)} lost to ${winner}`);
  }
  return [...pairs.filter((pair) => !taken.has(nameOf(pair))), ...winners].join('; ');
}
