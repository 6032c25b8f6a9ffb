import type { Holder, NumberMaker } from '@oas/core';
import { countMembers, parseIntegers, parseJson, parseSpans, repeatedKeys, type Survey, survey } from '@oas/core';
import { DecodeError, LimitError } from '../errors.ts';
import { narrow } from '../schema/narrow.ts';
import type { SchemaView } from '../schema/view.ts';
import { type Reading, WEIGHTS } from './reading.ts';
import { typedInteger } from './scalars.ts';

/** `JSON.stringify` overflows the stack at a few thousand. */
const MAX_JSON_DEPTH = 1000;

/** Reads JSON text. Ordinary text, with no option that asks for more, costs what `parseJson` does. */
export function readJson(text: string, view: SchemaView, reading: Reading): unknown {
  const { numbers, thorough, maxValues = Number.POSITIVE_INFINITY } = reading.options;
  const isExact = numbers === 'exact';
  const found =
    isExact || thorough || Math.max(reading.size, text.length) > maxValues ? admit(text, reading) : undefined;
  let value: unknown;
  try {
    if (found && isExact) value = parseSpans(text, found.inexact);
    else value = numbers === 'typed' ? parseIntegers(text, () => typedBy(view, reading)) : parseJson(text);
  } catch (cause) {
    if (cause instanceof SyntaxError) throw new DecodeError('the content is not valid JSON', { cause });
    throw cause;
  }
  if (found && found.members > 1 && found.members !== countMembers(value)) {
    for (const keys of repeatedKeys(text)) {
      if (!reading.isListening) break;
      reading.lose('is given more than once, and only its last value is kept', keys);
    }
  }
  return value;
}

/** Refuses text that is past a limit, before anything is made of it. */
function admit(text: string, reading: Reading): Survey {
  const isExact = reading.options.numbers === 'exact';
  const found = survey(text, isExact ? reading.room / WEIGHTS.exactNumber : -1);
  if (found.depth > MAX_JSON_DEPTH) throw new LimitError(`nests deeper than the limit of ${MAX_JSON_DEPTH} levels`);
  const { values, containers, inexact } = found;
  reading.spend(values + containers * (WEIGHTS.container - 2) + inexact.length * WEIGHTS.exactNumber);
  return found;
}

/** Makes each large integer what the schema at its place asks for. Only the way to such an integer is looked up. */
function typedBy(root: SchemaView, reading: Reading): NumberMaker<SchemaView> {
  const childOf = (holder: Holder<SchemaView> | undefined, key: string | number): SchemaView =>
    (typeof key === 'number' ? holder?.note?.item(key) : holder?.note?.property(key)) ?? root;

  let hasWarned = false;
  return (digits, holder, key) => {
    const way: Holder<SchemaView>[] = [];
    for (let at = holder; at.parent && !at.note; at = at.parent) way.push(at);
    for (let at = way.pop(); at; at = way.pop()) at.note = narrow(childOf(at.parent, at.key), at.container);
    return typedInteger(digits, childOf(holder, key), (message) => {
      if (!hasWarned) reading.warn(message, keysTo(holder, key));
      hasWarned = true;
    });
  };
}

function keysTo(holder: Holder, key: string | number): (string | number)[] {
  const keys = [key];
  for (let at = holder; at.parent; at = at.parent) keys.push(at.key);
  return keys.reverse().slice(1);
}
