import { parseJson, stringifyJson } from '@oas/core';
import { idPathOf } from '../item-id.ts';
import { at, isRecord, textOf } from '../values.ts';

/** An item as the text of each of its fields. */
export type Row = Map<string, string>;

const MAX_DEPTH = 3;

/** What tells the items of a page apart. It is taken when the page comes, since the reader may change the items. */
export class Print {
  readonly hasIds: boolean;
  /** For each item, its id or else its text. */
  keys: string[] = [];
  known = new Set<string>();
  readonly #texts: string[];
  /** The text of the first item and of the last. */
  readonly #edges: string[];
  #rows: Row[] | undefined;

  constructor(items: unknown[]) {
    const path = idPathOf(items);
    // A list of mixed types may number each type on its own.
    if (path) this.#use(items.map((item) => textOf(at(item, path)) + typeOf(item)));
    this.hasIds = path !== undefined && this.isDistinct;
    this.#texts = this.hasIds ? [] : items.map((item) => stringifyJson(item));
    if (!this.hasIds) this.#use(this.#texts);
    this.#edges = [items[0], items.at(-1)].map(textOf);
  }

  /** Whether no two items have the same key. */
  get isDistinct(): boolean {
    return this.known.size === this.keys.length;
  }

  /** The items field by field, if they have no ids. Few lists need this, so it is made on demand. */
  get rows(): Row[] {
    this.#rows ??= this.#texts.map((text) => new Map(leavesOf(parseJson(text), '', 0)));
    return this.#rows;
  }

  /** Leaves these fields out of the keys of items with no id. */
  ignore(fields: Set<string>): this {
    const keyOf = (row: Row): string => [...row].flatMap((entry) => (fields.has(entry[0]) ? [] : entry)).join('\0');
    if (!this.hasIds) this.#use(this.rows.map(keyOf));
    return this;
  }

  /** Distinct items may come in any order. Of values that recur, only the same sequence is the same page. */
  equals(other: Print): boolean {
    if (this.keys.length !== other.keys.length) return false;
    return this.isDistinct
      ? this.keys.every((key) => other.known.has(key))
      : this.keys.every((key, index) => key === other.keys[index]);
  }

  /** How many items at the start of this page are those at the end of another, as when rows are added before them. */
  runFrom({ keys }: Print): number {
    const start = keys.indexOf(this.keys[0] ?? '');
    const tail = start < 0 ? [] : keys.slice(start);
    return tail.every((key, index) => key === this.keys[index]) ? tail.length : 0;
  }

  /** Whether this page starts with the very record that another ends with. */
  startsWithLastOf(other: Print): boolean {
    return this.hasIds && this.#edges[0] === other.#edges[1];
  }

  #use(keys: string[]): void {
    this.keys = keys;
    this.known = new Set(keys);
  }
}

/** The names of the fields of a page's rows. */
export const fieldsOf = ([row]: Row[]): string[] => [...(row?.keys() ?? [])];

/** The value of a field in each row. */
export const columnOf = (rows: Row[], field: string): string[] => rows.map((row) => row.get(field) ?? '');

/** How many rows have a value in this field that one of the others has too. */
export function countShared(field: string, rows: Row[], others: Row[]): number {
  const known = new Set(columnOf(others, field));
  return columnOf(rows, field).filter((value) => known.has(value)).length;
}

function typeOf(item: unknown): string {
  const type = isRecord(item) ? (item.type ?? item.kind ?? item.object ?? item._index) : undefined;
  return type === undefined ? '' : ` ${textOf(type)}`;
}

function leavesOf(value: unknown, name: string, depth: number): [string, string][] {
  if (!isRecord(value) || depth === MAX_DEPTH) return [[name, textOf(value)]];
  return Object.keys(value)
    .sort()
    .flatMap((key) => leavesOf(value[key], `${name}/${key}`, depth + 1));
}
