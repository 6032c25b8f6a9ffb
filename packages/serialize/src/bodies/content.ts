// Media Type Object: one value as one media type. Forms and multipart come back here for each of their fields.
import { essenceOf, isSequential, isStream, mediaKind } from '@oas/core';
import { charsetOf, isUtf8 } from '../charset.ts';
import { type Content, leftOut, type Slot } from '../codecs/codec.ts';
import { SerializeError } from '../errors.ts';
import { isRecord, isScalar, jsonOf, plain, textOf, wellFormed } from '../values.ts';
import { uploadOf } from './binary.ts';
import { chooseType, chooseUploadType, defaultType } from './choose-type.ts';
import { inMemory } from './payload.ts';

/** Writes a value as one of the types that its slot allows, or as `fallback` where they leave the choice open. */
export function writeContent(value: unknown, slot: Slot, fallback = defaultType(value, slot.view)): Content {
  const declared = slot.encoding.contentType;
  const contentType = chooseType(declared, fallback);
  const kind = mediaKind(contentType);

  // Unless the schema says bytes, a stream in a sequence gives items, and `{ base64 }` in declared JSON is data.
  const isJsonData = kind === 'json' && declared === contentType && isRecord(value) && 'base64' in value;
  const isData = (isJsonData || (isStream(value) && isSequential(contentType))) && !slot.view.isBinary;
  const upload = isData ? undefined : uploadOf(value, slot.view);
  if (upload)
    return { contentType: chooseUploadType(declared, upload), ...upload.payload, file: { name: upload.filename } };

  const { multipartCodec, sequenceCodec, encodeCharset } = slot.codecs;
  if (isSequential(contentType)) {
    const codec = (kind === 'multipart' ? multipartCodec : sequenceCodec) ?? leftOut(contentType, SerializeError);
    return codec.write(contentType, value, slot);
  }
  const text = wellFormed(writeText(contentType, value, slot));
  const charset = charsetOf(contentType);
  // A string means UTF-8 to every HTTP client.
  if (charset === undefined || isUtf8(charset)) return { contentType, ...inMemory(text) };
  return { contentType, ...inMemory((encodeCharset ?? leftOut(contentType, SerializeError))(text, charset)) };
}

/** Writes a value as a media type that is text throughout. */
export function writeText(type: string, value: unknown, slot: Slot): string {
  const kind = mediaKind(type);
  if (kind === 'json') return jsonOf(value);
  if (kind === 'xml' || kind === 'form') {
    if (typeof value === 'string') return value;
    return (slot.codecs[`${kind}Codec`] ?? leftOut(type, SerializeError)).write(type, value, slot);
  }
  // JSON is also YAML, and is what APIs mean by an object as plain text. It would be a wrong guess for CSV or the like.
  const isStructure = value !== null && !isScalar(plain(value));
  if (!isStructure || /^text\/plain$|yaml$|\/json/.test(essenceOf(type))) return textOf(value);
  throw new SerializeError(`must be a string or bytes: there is no rule for writing data as ${essenceOf(type)}`);
}
