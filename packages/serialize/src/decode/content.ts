// Media Type Object: bytes as the value that their media type says. Forms and multipart come back here for each field.

import { isRange, isSequential, mediaKind, splitTypes } from '@oas/core';
import { charsetOf } from '../charset.ts';
import { CutError, DecodeError, LimitError } from '../errors.ts';
import { encodingAt } from '../multipart/parts.ts';
import { partReader, type RawPart } from '../multipart/read.ts';
import type { EncodingFields, EncodingObject } from '../openapi.ts';
import type { SchemaView } from '../schema/view.ts';
import { eventReader } from '../sequences/event-stream.ts';
import { jsonRecordReader } from '../sequences/json-records.ts';
import type { ItemReader } from '../sequences/reader.ts';
import { readXml } from '../xml/read.ts';
import { xmlText } from '../xml/tree.ts';
import { type Field, readFields } from './fields.ts';
import { formPairs } from './form.ts';
import { readJson } from './json.ts';
import { type Reading, WEIGHTS } from './reading.ts';
import { fromText } from './scalars.ts';
import { chunkDecoder, decodeAs, decodeText, strictText } from './text.ts';

/** What describes the content that is being read. */
export interface Target {
  view: SchemaView;
  encoding: EncodingFields;
  /** How many multipart bodies lie around it. */
  depth: number;
  reading: Reading;
}

/** Each level reads the bytes of all that it holds again. */
const MAX_MULTIPART_DEPTH = 8;

/** A whole sequence is read in pieces of this many bytes, so that a limit is met before all its items are made. */
const PIECE_SIZE = 2 ** 16;

/** Reads complete content. */
export function readContent(type: string, bytes: Uint8Array, target: Target): unknown {
  const kind = mediaKind(type);
  const { view, reading } = target;
  // JSON needs no schema, so one whose references cannot be followed is not asked.
  if ((kind !== 'json' || view.canResolve) && view.isFile) return bytes;
  if (kind === 'json') return readJson(decodeText(bytes, charsetOf(type), reading), view, reading);
  if (kind === 'multipart') return readMultipart(type, bytes, target);
  if (isSequential(type)) return readAll(itemReader(type, target, Number.POSITIVE_INFINITY), bytes, reading);
  // Documents also give images a plain `type: string`, so an unknown type is text only if nothing is lost by that.
  if (kind === 'binary') return (view.is('string') ? strictText(bytes) : undefined) ?? bytes;
  if (view.isBinary && strictText(bytes) === undefined) return bytes;
  if (kind === 'xml') return readXml(xmlText(bytes, charsetOf(type), reading), view, reading);
  if (kind === 'form' && !view.is('string')) return readForm(bytes, charsetOf(type), target);
  return fromText(decodeText(bytes, charsetOf(type), reading), view, reading);
}

/** A reader for the items of a sequential media type. */
export function itemReader(type: string, target: Target, limit: number): ItemReader<Uint8Array> {
  const kind = mediaKind(type);
  const { view, reading } = target;
  if (!isSequential(type)) throw new DecodeError(`${type} is not a sequential media type`);
  if (kind === 'multipart') {
    const parts = partReader(type, limit);
    let index = 0;
    return {
      *push(chunk) {
        for (const part of parts.push(chunk)) yield readPartAt(part, index++, target);
      },
      end: parts.end,
    };
  }

  const readRecord = (text: string, index: number): unknown => {
    // Documents also give the schema of one item as `schema`.
    const item = reading.options.numbers === 'typed' && view.types.has('array') ? view.item(index) : view;
    return reading.under(index, () => readJson(text, item, reading));
  };
  const isEvents = kind === 'event-stream';
  const reader = isEvents
    ? eventReader(limit, (message) => reading.lose(message))
    : jsonRecordReader(kind === 'json-lines' ? '\n' : '\x1e', limit, readRecord);
  // An event stream is UTF-8 whatever its type says.
  const decode = chunkDecoder(isEvents ? undefined : charsetOf(type), reading);
  return {
    push: (chunk) => reader.push(decode(chunk)),
    *end() {
      yield* reader.push(decode());
      yield* reader.end();
    },
  };
}

/** Of a sequence that breaks off, the items before the break are kept. With none, it may be no sequence at all. */
function readAll<Item>(
  reader: ItemReader<Uint8Array, Item>,
  bytes: Uint8Array,
  reading: Reading,
  weight = WEIGHTS.item,
): Item[] {
  const items: Item[] = [];
  const take = (found: Iterable<Item>): void => {
    for (const item of found) {
      reading.spend(weight);
      items.push(item);
    }
  };
  for (let at = 0; at < bytes.length; at += PIECE_SIZE) take(reader.push(bytes.subarray(at, at + PIECE_SIZE)));
  try {
    take(reader.end());
  } catch (error) {
    if (!(error instanceof CutError && items.length > 0 && reading.options.onMismatch)) throw error;
    reading.lose(`ends in the middle of item ${items.length + 1}, which is left out`);
  }
  return items;
}

function readForm(form: Uint8Array, charset: string | undefined, target: Target): unknown {
  const { reading } = target;
  const fields = formPairs(form, reading).map(([name, bytes]): Field => {
    const text = (): string => decodeAs(bytes, charset, reading);
    return {
      name: decodeAs(name, charset, reading),
      text,
      value(view, encoding) {
        if (view.isFile) return new Uint8Array(bytes);
        const type = impliedType(view, encoding);
        const isStructured = !['text', 'binary'].includes(mediaKind(type)) && bytes.length > 0;
        if (!isStructured) return fromText(text(), view, reading);
        return readContent(type, new TextEncoder().encode(text()), { ...target, view, encoding });
      },
    };
  });
  return readFields(fields, target);
}

function readMultipart(type: string, bytes: Uint8Array, target: Target): unknown {
  const { view, depth, reading } = target;
  if (depth >= MAX_MULTIPART_DEPTH)
    throw new LimitError(`nests deeper than the limit of ${MAX_MULTIPART_DEPTH} levels of parts`);
  const parts = readAll(partReader(type, Number.POSITIVE_INFINITY), bytes, reading, WEIGHTS.field);
  const wantsNames = view.is('object') || (!view.is('array') && /^multipart\/form-data/i.test(type));
  if (!wantsNames || parts.some(({ name }) => name === undefined))
    return parts.map((part, index) => readPartAt(part, index, target));

  const fields = parts.map(
    (part): Field => ({
      name: part.name ?? '',
      text: () => decodeText(part.bytes, charsetOf(part.contentType ?? ''), reading),
      value: (field, encoding) => readPart(part, field, encoding, target),
    }),
  );
  return readFields(fields, target);
}

const readPartAt = (part: RawPart, index: number, target: Target): unknown =>
  target.reading.under(index, () =>
    readPart(part, target.view.item(index), encodingAt(target.encoding, index), target),
  );

function readPart(part: RawPart, view: SchemaView, encoding: EncodingObject, { depth, reading }: Target): unknown {
  if (view.isBinary || (part.isFile && view.types.size === 0)) return part.bytes;
  if (part.bytes.length === 0 && view.types.has('null') && !view.types.has('string')) return null;
  const type = part.contentType ?? impliedType(view, encoding);
  return readContent(type, part.bytes, { view, encoding, depth: depth + 1, reading });
}

/** The type of a field that does not state one. */
function impliedType(view: SchemaView, { contentType }: EncodingObject): string {
  const declared = splitTypes(contentType).find((type) => !isRange(type));
  return declared ?? (view.is('object') || view.is('array') ? 'application/json' : 'text/plain');
}
