import { childPointer, isObject, type JsonObject, OasError, placeAt, setOwn, statusMap } from '@oas/core';
import {
  type AliasEvent,
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { createCopier } from '../copies.ts';
import { LOAD_LIMITS, limitError } from '../limits.ts';
import { duplicateKey, type Irregularity } from '../parsed.ts';
import { offsetOf } from './search.ts';
import { TEXT_FIELDS } from './text-fields.ts';

type NodeEvent = ScalarEvent | MappingEvent | SequenceEvent;

/** How the core schema spells an integer. */
const INTEGER = /^([-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/;

/**
 * Builds JSON values from js-yaml's events. Its own constructor would share aliased objects without bound,
 * rewrite keys such as `1.0`, and either fail on a duplicate key or hide it.
 */
export class Builder {
  readonly irregularities: Irregularity[] = [];
  readonly #text: string;
  readonly #events: readonly Event[];
  readonly #name: string;
  /** The value is undefined while the anchor's own node is being built. */
  readonly #anchors = new Map<string, { value: unknown }>();
  readonly #path: (string | number)[] = [];
  readonly #copy = createCopier();
  #cursor = 0;

  constructor(text: string, events: readonly Event[], name: string) {
    this.#text = text;
    this.#events = events;
    this.#name = name;
  }

  /** The one document of the stream. Empty ones, as after a closing `---`, do not count. */
  document(): unknown {
    let data: unknown;
    while (this.#events[this.#cursor++]) {
      const first = this.#events[this.#cursor];
      const value = this.#node();
      this.#cursor++;
      if (value === null) continue;
      if (data !== undefined) throw this.#fault('it holds more than one document', first);
      data = value;
    }
    return data;
  }

  #node(): unknown {
    const event = this.#events[this.#cursor++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    if (event.type === EVENT_ID.ALIAS) return this.#alias(event);
    if (event.anchorStart < 0) return this.#value(event);
    const anchor: { value: unknown } = { value: undefined };
    this.#anchors.set(this.#text.slice(event.anchorStart, event.anchorEnd), anchor);
    anchor.value = this.#value(event);
    return anchor.value;
  }

  #value(event: NodeEvent): unknown {
    const tag = event.tagStart < 0 ? '' : this.#tag(event);
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event, tag);
    if (this.#path.length >= LOAD_LIMITS.nesting) throw limitError('nesting', this.#at(event));
    return event.type === EVENT_ID.MAPPING ? this.#mapping() : this.#sequence();
  }

  #tag({ tagStart, tagEnd }: NodeEvent): string {
    const tag = this.#text.slice(tagStart, tagEnd);
    if (!/^!(!|<tag:yaml\.org|$)/.test(tag)) {
      const pointer = childPointer('', ...this.#path);
      this.irregularities.push({ message: `unknown YAML tag ${tag}`, reading: 'it is ignored', pointer });
    }
    return tag;
  }

  /** Only the types that JSON has: a date stays text, and so does `.inf`. */
  #scalar(event: ScalarEvent, tag: string): unknown {
    const text = getScalarValue(this.#text, event);
    if (tag === '' ? event.style !== SCALAR_STYLE.PLAIN : !/[!:](int|float|bool|null)>?$/.test(tag)) return text;
    const { value } = CORE_SCHEMA.resolveImplicitScalarTag(text);
    if (typeof value !== 'number' || Number.isSafeInteger(value)) return value;
    if (!Number.isFinite(value)) return text;
    return INTEGER.test(text) ? BigInt(text) : value;
  }

  #alias(event: AliasEvent): unknown {
    const name = this.#text.slice(event.anchorStart, event.anchorEnd);
    const anchor = this.#anchors.get(name);
    if (!anchor) throw this.#fault(`no anchor is named ${name}`, event);
    if (anchor.value === undefined)
      throw this.#fault(`the alias *${name} contains itself; a cycle needs a $ref`, event);
    return this.#copy(anchor.value, this.#path.length, () => this.#at(event));
  }

  #sequence(): unknown[] {
    const items: unknown[] = [];
    while (!this.#closes()) items.push(this.#child(items.length));
    return items;
  }

  #mapping(): JsonObject {
    const object: JsonObject = this.#path.at(-1) === 'responses' ? statusMap() : {};
    let merged: JsonObject[] | undefined;
    let textFields: Map<string, number> | undefined;
    while (!this.#closes()) {
      const keyEvent = this.#events[this.#cursor];
      const key = this.#key(keyEvent);
      if (key === '<<' && keyEvent?.type === EVENT_ID.SCALAR && keyEvent.style === SCALAR_STYLE.PLAIN) {
        merged ??= [];
        for (const source of this.#mergeSources(keyEvent)) merged.push(source);
        continue;
      }
      if (Object.hasOwn(object, key)) this.irregularities.push(duplicateKey(key, childPointer('', ...this.#path, key)));
      const start = this.#cursor;
      const value = this.#child(key);
      if (typeof value !== 'string' && TEXT_FIELDS.has(key)) textFields = (textFields ?? new Map()).set(key, start);
      setOwn(object, key, value);
    }
    const whole = merged ? merge(merged, object) : object;
    for (const [key, start] of textFields ?? []) {
      const typed = this.#asTyped(whole[key], start);
      const isLossy = typed !== whole[key] && String(typed) !== String(whole[key]);
      if (TEXT_FIELDS.get(key)?.(whole, this.#path, isLossy)) whole[key] = typed;
    }
    return whole;
  }

  /** A key is its text, whatever type YAML would give it. */
  #key(event: Event | undefined): string {
    if (event?.type === EVENT_ID.SCALAR) {
      if (event.anchorStart < 0) this.#cursor++;
      else this.#node();
      return getScalarValue(this.#text, event);
    }
    const key = this.#node();
    if (typeof key !== 'object') return String(key);
    throw this.#fault('a key is a list or a mapping; put text that starts with { or [ in quotes', event);
  }

  #mergeSources(keyEvent: Event): JsonObject[] {
    const sources: unknown[] = [this.#child('<<')].flat();
    if (sources.every(isObject)) return sources;
    throw this.#fault('the merge key << needs a mapping or a list of mappings', keyEvent);
  }

  #child(key: string | number): unknown {
    this.#path.push(key);
    const value = this.#node();
    this.#path.pop();
    return value;
  }

  /** The text of a number or boolean whose event is at `index`, or of each in a flat list there. */
  #asTyped(value: unknown, index: number): unknown {
    const event = this.#events[index];
    if (event?.type === EVENT_ID.SEQUENCE && Array.isArray(value)) {
      const isFlat = value.every((item) => typeof item !== 'object' || item === null);
      return isFlat ? value.map((item, offset) => this.#asTyped(item, index + 1 + offset)) : value;
    }
    if (typeof value === 'string' || typeof value === 'object') return value;
    return event?.type === EVENT_ID.SCALAR ? getScalarValue(this.#text, event) : String(value);
  }

  #closes(): boolean {
    const event = this.#events[this.#cursor];
    if (event && event.type !== EVENT_ID.POP) return false;
    this.#cursor++;
    return true;
  }

  #at(event: Event | undefined): string {
    return placeAt(this.#name, this.#text, event ? Math.max(0, offsetOf(event)) : 0);
  }

  #fault(reason: string, event: Event | undefined): OasError {
    return new OasError('syntax', `${this.#name} cannot be read as JSON data: ${reason}`, { at: this.#at(event) });
  }
}

/** A mapping's own keys win over merged ones, and an earlier source over a later. */
function merge(sources: readonly JsonObject[], own: JsonObject): JsonObject {
  const inherited: JsonObject = {};
  for (const [key, value] of sources.flatMap(Object.entries)) {
    if (!Object.hasOwn(inherited, key)) setOwn(inherited, key, value);
  }
  return { ...inherited, ...own };
}
