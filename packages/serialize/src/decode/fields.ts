// Encoding By Name, in reverse: named fields back into an object.
import { isRange, splitTypes } from '@oas/core';
import { LimitError, MAX_DEPTH } from '../errors.ts';
import type { EncodingFields, EncodingObject } from '../openapi.ts';
import { hasStyle, layoutOf } from '../parameters/fields.ts';
import type { SchemaView } from '../schema/view.ts';
import { own } from '../values.ts';
import type { Reading } from './reading.ts';
import { fromText } from './scalars.ts';

/** A form field or named part. */
export interface Field {
  name: string;
  /** Its content as text, for a style to take apart. */
  text(): string;
  /** Its content, read by its type. */
  value(view: SchemaView, encoding: EncodingObject): unknown;
}

/** A field that is part of a styled object, and the keys that lead to it. */
interface Member {
  keys: string[];
  text: string;
}

/** Builds the object that a form stands for. A name that is repeated gives an array. */
export function readFields(
  fields: Field[],
  {
    view,
    encoding: { encoding: encodings },
    reading,
  }: { view: SchemaView; encoding: EncodingFields; reading: Reading },
): Record<string, unknown> {
  const styled = Object.entries(encodings ?? {}).filter(([, encoding]) => hasStyle(encoding));
  const deep = styled.filter(([, encoding]) => layoutOf(encoding).deep).map(([name]) => name);
  const spread = styled
    .filter(
      ([name, encoding]) => layoutOf(encoding).explode && !deep.includes(name) && view.property(name).is('object'),
    )
    .map(([name]) => name);

  /** The property that a field belongs to. An exploded object leaves no trace of its own name. */
  const ownerOf = ({ name }: Field): string => {
    if (view.names.has(name)) return name;
    const owner = deep.find((prefix) => name.startsWith(`${prefix}[`) && name.endsWith(']'));
    return owner ?? spread.find((object) => view.property(object).names.has(name)) ?? spread[0] ?? name;
  };

  const read = (name: string, group: Field[]): unknown => {
    const property = view.property(name);
    if (deep.includes(name))
      return nest(
        group.map((field) => ({ keys: bracketKeys(field.name, name), text: field.text() })),
        property,
        0,
        reading,
      );
    if (spread.includes(name))
      return nest(
        group.map((field) => ({ keys: [field.name], text: field.text() })),
        property,
        0,
        reading,
      );
    const encoding = own(encodings, name) ?? {};
    if (!hasStyle(encoding)) return oneOrMany(group, property, (field, item) => field.value(item, encoding));
    const { explode, delimiters } = layoutOf(encoding);
    if (explode)
      return oneOrMany(group, property, (field, item) => split(field.text(), item, delimiters.slice(1), reading));
    return split(group.map((field) => field.text()).join(delimiters[0]), property, delimiters, reading);
  };
  return Object.fromEntries(
    [...groupBy(fields, ownerOf)].map(([name, group]) => [name, reading.under(name, () => read(name, group))]),
  );
}

/** Items by key, in the order in which the keys first come. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** An array if there are several or the schema asks for one; else the one value. */
function oneOrMany<T>(group: T[], view: SchemaView, read: (item: T, view: SchemaView) => unknown): unknown {
  if (view.is('array')) return group.map((item, index) => read(item, view.item(index)));
  const values = group.map((item) => read(item, view));
  return values.length === 1 ? values[0] : values;
}

function split(text: string, view: SchemaView, [delimiter, ...inner]: string[], reading: Reading): unknown {
  if (delimiter === undefined || !(view.is('array') || view.is('object'))) return fromText(text, view, reading);
  const pieces = text === '' ? [] : text.split(delimiter);
  if (view.is('array')) return pieces.map((piece, index) => split(piece, view.item(index), inner, reading));
  const pairs = pieces.flatMap((key, at) =>
    at % 2 ? [] : [[key, fromText(pieces[at + 1] ?? '', view.property(key), reading)]],
  );
  return Object.fromEntries(pairs);
}

const bracketKeys = (name: string, prefix: string): string[] =>
  name === prefix ? [] : name.slice(prefix.length + 1, -1).split('][');

/** Indices only group and order the items, so a large one costs nothing. */
function nest(members: Member[], view: SchemaView, depth: number, reading: Reading): unknown {
  if (depth > MAX_DEPTH) throw new LimitError(`nests deeper than the limit of ${MAX_DEPTH} levels`);
  if (members.every(({ keys }) => keys[depth] === undefined || keys[depth] === '')) {
    const isEmpty = members.length === 1 && members[0]?.text === '';
    if (isEmpty && (view.is('array') || view.is('object'))) return view.is('array') ? [] : {};
    return oneOrMany(members, view, ({ text }, item) => fromText(text, item, reading));
  }
  const groups = [...groupBy(members, ({ keys }) => keys[depth] ?? '')];
  if (view.is('array')) {
    return groups
      .sort(([a], [b]) => Number(a) - Number(b))
      .map(([, group], index) => nest(group, view.item(index), depth + 1, reading));
  }
  return Object.fromEntries(groups.map(([key, group]) => [key, nest(group, view.property(key), depth + 1, reading)]));
}

/** The type of a field that does not state one. */
export function impliedType(view: SchemaView, { contentType }: EncodingObject): string {
  const declared = splitTypes(contentType).find((type) => !isRange(type));
  return declared ?? (view.is('object') || view.is('array') ? 'application/json' : 'text/plain');
}
