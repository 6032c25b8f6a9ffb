import type { Reply } from './exchange.ts';

/** The fields in which servers explain a refusal, codes first. RFC 6749 section 5.2 has only the first of each kind. */
const CODES = ['error', 'errorCode', 'error_code', 'error_type', 'title'];
const EXPLANATIONS = /^(err|error_?)?(description|message|msg|summary|reason|detail)$|^(errors|fault|faultstring)$/i;
const MAX_DEPTH = 3;
const PAGE = /^\s*<(!doctype html|html|head|body|h1|div|p)\b|<\/html>/i;
const TOKEN_FIELD = /["<](access|refresh|id)_?token[">]/i;

/** The server's own words for why it refused. A reply of an unknown shape is quoted whole. */
export function reasonOf({ status, fields, text }: Reply): string {
  const reasons = [...new Set(reasonsIn(fields, MAX_DEPTH))].join(': ');
  // A page is not a reason, and the body of a success may be a token.
  const isReason = status >= 400 && /\w/.test(text) && !PAGE.test(text) && !TOKEN_FIELD.test(text);
  return (reasons || (isReason ? text : '')).trim() || 'no access token';
}

/** For a caller with no `mask` of its own: hides each secret wherever it stands, also within a word. */
export function maskEverywhere(text: string, secrets: readonly string[]): string {
  const spellings = secrets.flatMap((secret) => [
    new URLSearchParams({ '': secret }).toString().slice(1),
    encodeURIComponent(secret),
    secret,
  ]);
  // A secret that is part of a longer one must not break that one up.
  return spellings.sort((a, b) => b.length - a.length).reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}

function reasonsIn(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  if (typeof value !== 'object' || value === null || depth === 0) return [];
  if (Array.isArray(value)) return reasonsIn(value[0], depth - 1);
  const entries = Object.entries(value);
  const telling = [
    ...entries.filter(([name]) => CODES.includes(name)),
    ...entries.filter(([name]) => EXPLANATIONS.test(name)),
  ];
  return telling.flatMap(([, inner]) => reasonsIn(inner, depth - 1));
}
