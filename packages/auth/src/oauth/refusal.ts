import type { Reply } from './exchange.ts';

/** The fields in which servers explain a refusal, codes first. RFC 6749 section 5.2 has only the first of each kind. */
const CODES = ['error', 'errorCode', 'error_code', 'error_type', 'title'];
const EXPLANATIONS = /^(error_?)?(description|message|msg|summary|reason|detail)$|^(errors|fault|faultstring)$/i;
const MAX_DEPTH = 3;

/** The server's own words for why it refused. */
export function reasonOf({ status, fields, text }: Reply): string {
  const reasons = [...new Set(reasonsIn(fields, MAX_DEPTH))].join(': ');
  // A page is not a reason, and the body of a success may be a token.
  const isSentence = status >= 400 && !/^\s*[<{[]/.test(text);
  return (reasons || (isSentence ? text : '')).trim() || 'no access token';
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
