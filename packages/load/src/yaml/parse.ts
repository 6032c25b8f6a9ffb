import { OasError, placeAt } from '@oas/core';
import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { checkLimit, LOAD_LIMITS, limitError } from '../limits.ts';
import type { Parsed } from '../parsed.ts';
import { findPositions } from '../positions.ts';
import { Builder } from './builder.ts';
import { indentContinuations } from './indentation.ts';
import { searchEvents } from './search.ts';

/** YAML forbids these, but descriptions pasted from elsewhere hold them. */
const CONTROL_CHARACTER = /[^\P{Cc}\0\t\n\r]/gu;

/** Parses YAML into JSON values, within the limits. */
export function parseYaml(written: string, name: string): Parsed {
  if (written.length > LOAD_LIMITS.values) checkLimit('values', estimateValues(written), () => name);
  const { text, events } = tolerantEvents(written, name);
  const builder = new Builder(text, events, name);
  return {
    data: builder.document(),
    irregularities: builder.irregularities,
    positionsOf: (pointers) => findPositions(text, pointers, (root) => searchEvents(text, events, root)),
  };
}

/** The parser keeps an event for every value, so they are bounded before it runs. */
function estimateValues(text: string): number {
  let count = 0;
  for (const mark of '\n,[{') {
    for (let offset = text.indexOf(mark); offset >= 0; offset = text.indexOf(mark, offset + 1)) count++;
  }
  return count;
}

/** Also reads the two departures from YAML that other parsers accept and real documents have. Lines keep their numbers. */
function tolerantEvents(written: string, name: string): { text: string; events: Event[] } {
  const strict = eventsOf(written);
  if (Array.isArray(strict)) return { text: written, events: strict };
  if (!/deficient indentation|non-printable|valid JSON character/.test(strict.reason))
    throw explain(strict, written, name);

  const text = indentContinuations(written, name);
  // Events hold only offsets, so the values are still read from the text with its control characters.
  const events = eventsOf(text.replace(CONTROL_CHARACTER, '_'));
  if (Array.isArray(events)) return { text, events };
  // A fault on a line that was indented means that a quote or bracket above it was never closed.
  const lineOf = (source: string) => source.split('\n')[events.mark?.line ?? 0];
  const isUnclosed = lineOf(text) !== lineOf(written) || /unexpected end/.test(events.reason);
  throw isUnclosed ? explain(strict, written, name) : explain(events, text, name);
}

function eventsOf(text: string): Event[] | YAMLException {
  try {
    // The parser counts a scalar as a level, and a block collection sometimes twice; the builder counts exactly.
    return parseEvents(text, { maxDepth: LOAD_LIMITS.nesting + 8 });
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

function explain({ reason, mark }: YAMLException, text: string, name: string): OasError {
  const at = placeAt(name, text, mark?.position ?? 0);
  if (reason.startsWith('nesting exceeded')) return limitError('nesting', at);
  const hints: [RegExp, string][] = [
    [/deficient indentation/, 'look for a quote or bracket that is not closed, here or above'],
    [/null byte/, 'it is binary, or UTF-16 without a byte order mark; save it as UTF-8'],
  ];
  const hint = hints.find(([pattern]) => pattern.test(reason))?.[1] ?? noBreakSpaceHint(text, name);
  return new OasError('syntax', `${name} is not valid YAML: ${reason}`, { at, hint });
}

/** Text that is copied from a web page can have one where YAML needs a space, and no editor shows it. */
function noBreakSpaceHint(text: string, name: string): string | undefined {
  const found = text.search(/\u00a0(?<=^ *(-|[\w$"']+:)?.)/m);
  return found < 0 ? undefined : `replace the no-break space at ${placeAt(name, text, found)} with a plain one`;
}
