import { charsetOf } from '../charset.ts';
import { readContent } from '../decode/content.ts';
import { type Field, impliedType, readFields } from '../decode/fields.ts';
import { WEIGHTS } from '../decode/reading.ts';
import { decodeText } from '../decode/text.ts';
import { LimitError } from '../errors.ts';
import { encodingAt } from '../multipart/parts.ts';
import { partReader, type RawPart } from '../multipart/read.ts';
import { writeMultipart } from '../multipart/write.ts';
import type { EncodingObject } from '../openapi.ts';
import type { SchemaView } from '../schema/view.ts';
import { type ItemReader, readAll } from '../sequences/reader.ts';
import type { Codec, Content, Target } from './codec.ts';

/** Each level reads the bytes of all that it holds again. */
const MAX_MULTIPART_DEPTH = 8;

/** `multipart/*`. */
export const multipartCodec: Codec<Content> = { write: writeMultipart, read: readMultipart };

/** A reader for the values of the parts, one by one. */
export function multipartReader(type: string, target: Target, limit: number): ItemReader<Uint8Array> {
  const parts = partReader(type, limit);
  let index = 0;
  return {
    *push(chunk) {
      for (const part of parts.push(chunk)) yield readPartAt(part, index++, target);
    },
    end: parts.end,
  };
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

function readPart(part: RawPart, view: SchemaView, encoding: EncodingObject, target: Target): unknown {
  if (view.isBinary || (part.isFile && view.types.size === 0)) return part.bytes;
  if (part.bytes.length === 0 && view.types.has('null') && !view.types.has('string')) return null;
  const type = part.contentType ?? impliedType(view, encoding);
  return readContent(type, part.bytes, { ...target, view, encoding, depth: target.depth + 1 });
}
