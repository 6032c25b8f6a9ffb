import { bytesOf, toLatin1 } from '@oas/core';

/** From its first index up to, and not including, its second. */
export type Span = [number, number];

/** Says whether the secret at this place counts. The text may have had its escapes undone. */
export type SpanTest = (text: string, span: Span) => boolean;

/** A shorter spelling turns up by chance, so it counts only as a whole word. */
const DISTINCTIVE_LENGTH = 8;

/** Percent-encoding, once or twice, and the escapes of JSON, JSON Pointer, HTML and XML. */
const ESCAPE = /(?:%(?:25)?|\\u00)[0-9a-f]{2}|\\[/"\\]|~[01]|&(?:#x[0-9a-f]{2}|#\d{2,3}|amp|lt|gt|quot|apos);/gi;
const NAMED_ESCAPES = new Map([
  ['\\/', '/'],
  ['\\"', '"'],
  ['\\\\', '\\'],
  ['~0', '~'],
  ['~1', '/'],
  ['&amp;', '&'],
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&quot;', '"'],
  ['&apos;', "'"],
]);
const WORD_CHARACTER = /[a-z0-9]/i;
const LONE_SURROGATE = /[\ud800-\udfff]/gu;

/** A secret as text: as it is, as a header carries it, and as a form does. */
export function plainSpellings(secret: string): string[] {
  return [secret, toLatin1(bytesOf(secret))]
    .flatMap((form) => [form, unescaped(form)])
    .flatMap((form) => [form, form.replaceAll(' ', '+')]);
}

/** Each way of writing a secret that is more than a matter of escapes: as text, and in base64. */
export function allSpellings(secret: string): string[] {
  // A URL that holds the secret may itself be put in base64, as a cursor or a place to return to.
  const inUrl = encodeURIComponent(secret.replace(LONE_SURROGATE, '\ufffd'));
  return [...plainSpellings(secret), ...base64Spellings(secret), ...(inUrl === secret ? [] : base64Spellings(inUrl))];
}

function base64Spellings(text: string): string[] {
  const bytes = toLatin1(bytesOf(text));
  const base64 = (data: string) => btoa(data).replace(/=+$/, '');
  // Within longer data a secret starts at one of three offsets, and shares its outer characters with its neighbours.
  const embedded = [0, 1, 2].map((offset) =>
    base64('\0'.repeat(offset) + bytes).slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + bytes.length) * 4) / 3),
    ),
  );
  const encoded = [base64(bytes), ...embedded.filter((form) => form.length >= DISTINCTIVE_LENGTH)];
  return encoded.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}

/** Makes the function that finds these spellings in a text, escaped or not. Its spans may overlap. */
export function spellingFinder(spellings: readonly string[], counts: SpanTest = () => true): (text: string) => Span[] {
  const forms = [...new Set(spellings)].filter(Boolean);
  const shortest = Math.min(...forms.map((form) => form.length));
  const find = (text: string): Span[] => spansIn(text, forms).filter((span) => counts(text, span));
  return (text) => (text.length < shortest ? [] : find(text).concat(escapedSpansIn(text, find)));
}

function spansIn(text: string, forms: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const form of forms) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      const end = start + form.length;
      const neighbours = text.charAt(start - 1) + text.charAt(end);
      if (form.length >= DISTINCTIVE_LENGTH || !WORD_CHARACTER.test(neighbours)) spans.push([start, end]);
    }
  }
  return spans;
}

function escapedSpansIn(text: string, find: (text: string) => Span[]): Span[] {
  const plain = unescaped(text);
  const spans = plain === text ? [] : find(plain);
  if (spans.length === 0) return spans;

  // For each character of the plain text, where it starts in the escaped one.
  const starts = new Uint32Array(plain.length + 1);
  const lengths = new Map(Array.from(text.matchAll(ESCAPE), (match) => [match.index, match[0].length]));
  for (let index = 0, at = 0; index < starts.length; index++, at += lengths.get(at) ?? 1) starts[index] = at;
  return spans.map(([start, end]) => [starts[start] ?? 0, starts[end] ?? text.length]);
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (sequence) => NAMED_ESCAPES.get(sequence.toLowerCase()) ?? numbered(sequence));
}

function numbered(sequence: string): string {
  const isDecimal = /^&#\d/.test(sequence);
  const code = isDecimal ? Number(sequence.slice(2, -1)) : Number.parseInt(sequence.replace(';', '').slice(-2), 16);
  return String.fromCharCode(code);
}
