import { fromLatin1, isBytes, toLatin1 } from '@oas/core';
import { allSpellings, plainSpellings, type Span, spellingFinder } from '@oas/egress';
import { mapLeaves, someLeaf } from '../map-leaves.ts';
import { changedWithin, isWrapped } from './base64.ts';
import { MARKER } from './marker.ts';
import { couldBeData } from './ordinary.ts';
import { secretPlaces } from './places.ts';

/**
 * Hides secrets, whether they stand as they are, percent-encoded, escaped for JSON or HTML, or in base64. One that could
 * be data, such as the password `admin`, is hidden only where its place shows it to be the credential.
 */
export interface Mask {
  text(text: string): string;
  /** The value of a header or a property. */
  field(name: string, value: string): string;
  /** A decoded value with its strings masked, or the value itself if none needs it. Keys and bytes stay as they are. */
  value(value: unknown): unknown;
  /** A copy of a decoded value for a log, which is never written back, and so has its keys and bytes masked too. */
  logged(value: unknown): unknown;
  /** The bytes of a text, or any bytes for a log. They are returned themselves if they hold no secret. */
  bytes(bytes: Uint8Array): Uint8Array;
}

/** Hides nothing. */
export const NO_MASK: Mask = {
  text: (text) => text,
  field: (_, value) => value,
  value: (value) => value,
  logged: (value) => value,
  bytes: (bytes) => bytes,
};

/** The mask for these secrets. `wireNames` are the headers, parameters and cookies that carry them, in lower case. */
export function createMask(given: readonly string[], wireNames: ReadonlySet<string> = new Set()): Mask {
  const secrets = new Set(given.filter(Boolean));
  if (secrets.size === 0) return NO_MASK;
  const places = secretPlaces(wireNames);
  const distinct = [...secrets].filter((secret) => !couldBeData(secret));
  const ordinary = [...secrets].filter(couldBeData).flatMap(plainSpellings);
  const findDistinct = spellingFinder(distinct.flatMap(allSpellings));
  const findInPlace = spellingFinder(ordinary, places.surround);
  const findAnywhere = spellingFinder(ordinary);

  const text = (input: string): string => marked(input, findDistinct(input).concat(findInPlace(input)));
  const field = (name: string, value: string): string => {
    if (secrets.has(value) && places.isKey(name)) return MARKER;
    const isCarried = ordinary.length > 0 && places.isCarrier(name);
    return isCarried ? marked(value, findDistinct(value).concat(findAnywhere(value))) : text(value);
  };
  const bytes = (input: Uint8Array): Uint8Array => {
    const before = toLatin1(input);
    const after = text(before);
    return after === before ? input : fromLatin1(after);
  };
  const hasNumerals = [...secrets].some((secret) => /^\d+$/.test(secret));
  const leaf = (value: unknown, key: string): unknown => {
    if (typeof value === 'string') return field(key, value);
    if (!hasNumerals || isBytes(value)) return value;
    const numeral = String(value);
    return secrets.has(numeral) && field(key, numeral) === MARKER ? MARKER : value;
  };
  // Data may be decoded, edited and written back, so a file in base64 must stay one.
  const datum = (value: unknown, key: string): unknown => {
    const shown = leaf(value, key);
    if (typeof value !== 'string' || secrets.has(value) || (shown === value && !isWrapped(value))) return shown;
    const encoded = changedWithin(value, (content) => marked(content, findDistinct(content)));
    return encoded === undefined ? shown : text(encoded);
  };
  const changes = (value: unknown, key: string): boolean => !Object.is(datum(value, key), value);

  return {
    text,
    field,
    bytes,
    value: (value) => (someLeaf(value, changes) ? mapLeaves(value, datum) : value),
    logged: (value) => mapLeaves(value, (each, key) => (isBytes(each) ? bytes(each) : leaf(each, key)), text),
  };
}

function marked(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  let replaced = '';
  let done = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) replaced += text.slice(done, start) + MARKER;
    done = Math.max(done, end);
  }
  return replaced + text.slice(done);
}
