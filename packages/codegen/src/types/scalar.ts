import { isObject } from '@oas/core';
import type { SchemaObject } from '@oas/model';
import { quote } from '../text/literal.ts';
import { union } from './combine.ts';
import { atom, BIGINT, BINARY, BYTES, EMPTY_OBJECT, NULL, NUMBER, STRING, type Type } from './type.ts';
import type { View } from './view.ts';

const ANY_INTEGER = union([NUMBER, BIGINT]);
// biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text of a template literal type
const NUMBER_OR_ITS_TEXT = union([NUMBER, atom('`${number}`')]);

/** The type whose only value is this JSON value. */
export function literalType(value: unknown): Type {
  if (typeof value === 'string') return { kind: 'atom', text: quote(value), within: 'string' };
  if (typeof value === 'boolean') return { kind: 'atom', text: String(value), within: 'boolean' };
  if (typeof value === 'bigint') return { kind: 'atom', text: `${value}n`, within: 'bigint' };
  if (typeof value === 'number') {
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER
      ? { kind: 'atom', text: String(value), within: 'number' }
      : ANY_INTEGER;
  }
  if (Array.isArray(value)) return { kind: 'tuple', elements: value.map(literalType), required: value.length };
  if (!isObject(value)) return NULL;
  const members = Object.entries(value).map(([name, item]) => ({ name, type: literalType(item) }));
  return members.length > 0 ? { kind: 'object', members } : EMPTY_OBJECT;
}

/** `type: integer`. One beyond 2^53 is a `bigint`. */
export function integerType(schema: SchemaObject, view: View): Type {
  const { format = '', minimum = schema.exclusiveMinimum, maximum = schema.exclusiveMaximum } = schema;
  const isSafe = (bound: number | undefined): boolean => Math.abs(bound ?? 0) <= Number.MAX_SAFE_INTEGER;
  if (!isSafe(minimum) || !isSafe(maximum)) return ANY_INTEGER;
  if (maximum !== undefined || /^u?int(8|16|32)$/.test(format)) return NUMBER;
  // An argument takes a `bigint` whatever its format, since it may be an `int64` id out of a response.
  return view.argument || /^(u?int64|long)$/.test(format) ? ANY_INTEGER : NUMBER;
}

/** `type: number`. Outside JSON its digits may be given as text, so that none is lost. */
export function numberType({ format }: SchemaObject, view: View): Type {
  if (format === 'int64') return ANY_INTEGER;
  return view.argument && view.outsideJson ? NUMBER_OR_ITS_TEXT : NUMBER;
}

/** `type: string`. */
export function stringType({ format }: SchemaObject, view: View): Type {
  if (format === 'int-or-string') return union([STRING, NUMBER]);
  if (format !== 'binary') return STRING;
  if (view.direction === 'request') return BINARY;
  return view.outsideJson ? BYTES : STRING;
}
