// Media Type Object: bytes as the value that their media type says. Forms and multipart come back here for each field.
import { bytesOf } from '../bodies/payload.ts';
import { charsetOf, decoderFor, decodeText, strictText } from '../charset.ts';
import { DecodeError } from '../errors.ts';
import { parseJson } from '../json/parse.ts';
import { isRange, type MediaKind, mediaKind } from '../media-kind.ts';
import { isSequential, splitTypes } from '../media-type.ts';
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

/** What describes the content that is being read. */
export interface Target {
  view: SchemaView;
  encoding: EncodingFields;
  /** How many multipart bodies lie around it. */
  depth: number;
}

/** Each level reads the bytes of all that it holds again. */
const MAX_MULTIPART_DEPTH = 8;

const TEXT_READERS: Partial<Record<MediaKind, (limit: number) => ItemReader<string>>> = {
  'json-lines': (limit) => jsonRecordReader('\n', limit),
  'json-seq': (limit) => jsonRecordReader('\x1e', limit),
  'event-stream': eventReader,
};

/** Reads complete content. */
export function readContent(type: string, bytes: Uint8Array, target: Target): unknown {
  const kind = mediaKind(type);
  const { view } = target;
  if (kind === 'json') return readJson(decodeText(bytes, charsetOf(type)));
  if (kind === 'multipart') return readMultipart(type, bytes, target);
  if (isSequential(type)) return readAll(itemReader(type, target, Number.POSITIVE_INFINITY), bytes);
  // Documents also give images a plain `type: string`, so an unknown type is text only if nothing is lost by that.
  if (kind === 'binary') return (view.is('string') && !view.isBinary ? strictText(bytes) : undefined) ?? bytes;
  // A file that is served as text may not be valid text, and decoding it would damage it.
  if (view.isBinary && strictText(bytes) === undefined) return bytes;
  if (kind === 'xml') return readXml(xmlText(bytes, charsetOf(type)), view);

  const text = decodeText(bytes, charsetOf(type));
  return kind === 'form' ? readForm(text, target) : view.fromText(text);
}

/** A reader for the items of a sequential media type. */
export function itemReader(type: string, target: Target, limit: number): ItemReader<Uint8Array> {
  const kind = mediaKind(type);
  const textReader = TEXT_READERS[kind]?.(limit);
  if (textReader) {
    // An event stream is UTF-8 whatever its type says.
    const decoder = decoderFor(kind === 'event-stream' ? undefined : charsetOf(type));
    return {
      push: (chunk) => textReader.push(decoder.decode(chunk, { stream: true })),
      *end() {
        yield* textReader.push(decoder.decode());
        yield* textReader.end();
      },
    };
  }
  if (kind !== 'multipart') throw new DecodeError(`${type} is not a sequential media type`);
  const parts = partReader(type, limit);
  let index = 0;
  return {
    *push(chunk) {
      for (const part of parts.push(chunk)) yield readPartAt(part, index++, target);
    },
    end: parts.end,
  };
}

const readAll = <Item>(reader: ItemReader<Uint8Array, Item>, bytes: Uint8Array): Item[] => [
  ...reader.push(bytes),
  ...reader.end(),
];

function readJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch (cause) {
    throw new DecodeError('the content is not valid JSON', { cause });
  }
}

function readForm(form: string, { view, encoding, depth }: Target): unknown {
  if (view.is('string')) return form;
  const fields = Array.from(
    new URLSearchParams(form),
    ([name, text]): Field => ({
      name,
      text: () => text,
      value: (field, fieldEncoding) => {
        const type = impliedType(field, fieldEncoding);
        const isStructured = !['text', 'binary'].includes(mediaKind(type)) && text !== '';
        return isStructured
          ? readContent(type, bytesOf(text), { view: field, encoding: fieldEncoding, depth })
          : field.fromText(text);
      },
    }),
  );
  return readFields(fields, view, encoding);
}

function readMultipart(type: string, bytes: Uint8Array, target: Target): unknown {
  const { view, encoding, depth } = target;
  if (depth >= MAX_MULTIPART_DEPTH)
    throw new DecodeError(`multipart content nests more than ${MAX_MULTIPART_DEPTH} levels deep`);
  const parts = readAll(partReader(type, Number.POSITIVE_INFINITY), bytes);
  const wantsNames = view.is('object') || (!view.is('array') && /^multipart\/form-data/i.test(type));
  if (!wantsNames || parts.some(({ name }) => name === undefined))
    return parts.map((part, index) => readPartAt(part, index, target));

  const fields = parts.map(
    (part): Field => ({
      name: part.name ?? '',
      text: () => decodeText(part.bytes, charsetOf(part.contentType ?? '')),
      value: (field, fieldEncoding) => readPart(part, field, fieldEncoding, depth),
    }),
  );
  return readFields(fields, view, encoding);
}

const readPartAt = (part: RawPart, index: number, { view, encoding, depth }: Target): unknown =>
  readPart(part, view.item(index), encodingAt(encoding, index), depth);

function readPart(part: RawPart, view: SchemaView, encoding: EncodingObject, depth: number): unknown {
  if (view.isBinary || (part.isFile && view.types.size === 0)) return part.bytes;
  if (part.bytes.length === 0 && view.types.has('null') && !view.types.has('string')) return null;
  return readContent(part.contentType ?? impliedType(view, encoding), part.bytes, { view, encoding, depth: depth + 1 });
}

/** The type of a field that does not state one. */
function impliedType(view: SchemaView, { contentType }: EncodingObject): string {
  const declared = splitTypes(contentType).find((type) => !isRange(type));
  return declared ?? (view.is('object') || view.is('array') ? 'application/json' : 'text/plain');
}
