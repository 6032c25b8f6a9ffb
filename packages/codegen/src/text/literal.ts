import { isObject } from '@oas/core';

/** What may not stand as it is between quotes: controls, line separators, lone surrogates and direction overrides. */
const ESCAPED = /['\\\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { "'": "\\'", '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One UTF-16 code unit as the escape that both JavaScript and JSON read. */
export const unicodeEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A string literal. */
export function quote(text: string): string {
  return `'${text.replace(ESCAPED, (unit) => SHORT_ESCAPES[unit] ?? unicodeEscape(unit))}'`;
}

/** Whether a name can follow a dot. */
const isPlain = (name: string): boolean => /^[A-Za-z_$][\w$]*$/.test(name);

/** The key of a member of a type. */
export const typeKey = (name: string): string => (isPlain(name) ? name : quote(name));

/** The key of a property in an object literal, where `__proto__` would set the prototype unless it is computed. */
export const valueKey = (name: string): string => (name === '__proto__' ? `[${quote(name)}]` : typeKey(name));

/** `.name`, or `['name']` where that is needed. */
export const access = (name: string): string => (isPlain(name) ? `.${name}` : `[${quote(name)}]`);

/** A JSON value as a JavaScript expression on one line. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const properties = Object.entries(value).flatMap(([name, item]) =>
    item === undefined ? [] : `${valueKey(name)}: ${literal(item)}`,
  );
  return properties.length === 0 ? '{}' : `{ ${properties.join(', ')} }`;
}
