import { isObject } from '@oas/core';
import { IS_TYPE, type SchemaObject } from '@oas/model';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { clip } from '../messages.ts';
import { failuresOf, type Rule, rule } from '../rule.ts';
import type { View } from '../view.ts';
import { compare, isNumeric } from './decimal.ts';

const MAX_FLOAT = 3.4028235e38;

const integerIn =
  (least: bigint, beyond: bigint): Rule['holds'] =>
  (value) =>
    !isNumeric(value) || (IS_TYPE.integer(value) && compare(value, least) >= 0 && compare(value, beyond) < 0);

const isBase64: Rule['holds'] = (value) =>
  typeof value !== 'string' || (value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value));

/** Where ajv-formats has no test, or a wrong one. */
const OWN_FORMATS = new Map<string, Rule['holds']>([
  ...[8n, 16n, 32n, 64n].flatMap((bits): [string, Rule['holds']][] => [
    [`int${bits}`, integerIn(-(2n ** (bits - 1n)), 2n ** (bits - 1n))],
    [`uint${bits}`, integerIn(0n, 2n ** bits)],
  ]),
  ['float', (value) => !isNumeric(value) || Math.abs(Number(value)) <= MAX_FLOAT],
  ['double', (value) => !isNumeric(value) || Number.isFinite(Number(value))],
  ['byte', isBase64],
]);

/** The rules that only `strict` has: JSON Schema makes `format` and the content keywords annotations. */
export function formatRules(
  { format, contentEncoding, contentMediaType, contentSchema }: SchemaObject,
  view: View,
): Rule[] {
  const rules: Rule[] = [];
  const test = format === undefined ? undefined : (OWN_FORMATS.get(format) ?? stringFormat(format));
  if (test) rules.push(rule(test, `must have the format ${clip(String(format))}`));
  if (contentEncoding === 'base64') rules.push(rule(isBase64, 'must be base64'));
  if (contentSchema !== undefined && !contentEncoding && /[/+]json\s*(;|$)/i.test(contentMediaType ?? '')) {
    rules.push(embeddedJson(view.ruleFor(contentSchema)));
  }
  return rules;
}

function stringFormat(format: string): Rule['holds'] | undefined {
  // The library's `url` refuses private hosts, and can take very long to do so.
  const name = format === 'url' ? 'uri' : format;
  const entry: unknown = Object.hasOwn(fullFormats, name) ? Reflect.get(fullFormats, name) : undefined;
  const test = isObject(entry) && 'validate' in entry ? entry.validate : entry;
  if (test instanceof RegExp) return (value) => typeof value !== 'string' || test.test(value);
  return typeof test === 'function' ? (value) => typeof value !== 'string' || test(value) : undefined;
}

function embeddedJson(content: Rule): Rule {
  const parse = (text: unknown): unknown => {
    try {
      return JSON.parse(String(text));
    } catch {
      return undefined;
    }
  };
  return {
    holds(value) {
      if (typeof value !== 'string') return true;
      const parsed = parse(value);
      return parsed !== undefined && content.holds(parsed);
    },
    explain(value) {
      const parsed = parse(value);
      const [first] = parsed === undefined ? [] : failuresOf(content, parsed);
      const message = first ? `holds JSON in which ${first.path || 'the value'} ${first.message}` : 'must hold JSON';
      return [{ path: '', message }];
    },
  };
}
