import { isObject } from '@oas/core';
import { isMap, isNode, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml';

// Printing a parsed document again would indent, fold and round what the user wrote. So the parser only
// says where things are, and the text is spliced.

/**
 * YAML text, with `\n` line ends, in which one value is set and all else stays as typed.
 * `data` is what the text means: where an alias or merge key stands on the way, its content is copied from there.
 */
export function withValue(text: string, data: unknown, keys: string[], value: unknown): string {
  const { contents } = parseDocument(text);
  if (hasEntries(contents)) return withValueIn(text, contents, data, keys, value);
  const emptied = without(text, contents);
  return withLines(emptied, emptied.length, 0, updated(data, keys, value));
}

function withValueIn(text: string, map: YAMLMap, data: unknown, [key = '', ...rest]: string[], value: unknown): string {
  const pair = map.items.find((item) => String(item.key) === key);
  const old = ownValue(data, key);
  if (rest.length > 0 && hasEntries(pair?.value)) return withValueIn(text, pair.value, old, rest, value);
  const whole = updated(old, rest, value);
  if (pair) return withReplaced(text, map, pair, whole);

  const last = map.items.at(-1);
  const end = Math.max(spanOf(text, last?.key).end, spanOf(text, last?.value).end);
  if (map.flow) return spliced(text, end, end, `, ${inline(key)}: ${inline(whole)}`);
  return withLines(text, end, columnOf(text, map), { [key]: whole });
}

/** The new value follows the key's colon and anchor, so that a comment on that line stays at its end. */
function withReplaced(text: string, map: YAMLMap, pair: Pair, value: unknown): string {
  const emptied = without(text, pair.value);
  const start = spanOf(text, pair.key).end;
  const [colon = '', anchor = ''] = /^(?:\s*:)?( +&[^\s,}]+)?/.exec(emptied.slice(start)) ?? [];
  const isBlock = !map.flow && isObject(value) && Object.keys(value).length > 0;
  const edited = spliced(emptied, start, start + colon.length, `:${anchor}${isBlock ? '' : ` ${inline(value)}`}`);
  return isBlock ? withLines(edited, start, columnOf(text, map) + indentOf(text), value) : edited;
}

/** Adds a block map after the line that holds this offset. */
function withLines(text: string, offset: number, column: number, value: unknown): string {
  const ended = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  const next = ended.indexOf('\n', offset) + 1 || ended.length;
  const lines = stringify(value, { indent: indentOf(text), lineWidth: 0 });
  return spliced(ended, next, next, lines.replace(/^(?=.)/gm, ' '.repeat(column)));
}

/** Takes out a node and the white space before it. */
function without(text: string, node: unknown): string {
  const { start, end } = spanOf(text, node);
  return start < end ? spliced(text, text.slice(0, start).trimEnd().length, end, '') : text;
}

/** Where a node stands, without the line break that ends a block. A value that was left out stands nowhere. */
function spanOf(text: string, node: unknown): { start: number; end: number } {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return start < end ? { start, end: text.slice(0, end).trimEnd().length } : { start: 0, end: 0 };
}

function updated(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(isObject(data) ? data : {}), [key]: updated(ownValue(data, key), rest, value) };
}

function columnOf(text: string, map: YAMLMap): number {
  const line = text.lastIndexOf('\n', spanOf(text, map.items[0]?.key).start) + 1;
  return text.slice(line).search(/\S/);
}

/** A value on one line. It is printed inside a list, so that a string is quoted wherever a flow collection would need it. */
function inline(value: unknown): string {
  const options = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 } as const;
  const printed = stringify([value], options).trim().slice(1, -1);
  return printed.includes('\n') ? JSON.stringify(value) : printed;
}

const indentOf = (text: string): number => /^( +)[^\s#]/m.exec(text)?.[1]?.length ?? 2;
const hasEntries = (node: unknown): node is YAMLMap => isMap(node) && node.items.length > 0;
const ownValue = (data: unknown, key: string): unknown =>
  isObject(data) && Object.hasOwn(data, key) ? data[key] : undefined;
const spliced = (text: string, start: number, end: number, inserted: string): string =>
  text.slice(0, start) + inserted + text.slice(end);
