// Media Type Object: one value as one media type. Forms and multipart come back here for each of their fields.

import { essenceOf, isSequential, mediaKind } from '@oas/core';
import { charsetOf, encodeText } from '../charset.ts';
import { SerializeError } from '../errors.ts';
import { writeMultipart } from '../multipart/write.ts';
import { writeSequence } from '../sequences/write.ts';
import { isRecord, isScalar, jsonOf, plain, textOf } from '../values.ts';
import { writeXml } from '../xml/write.ts';
import { isStream, uploadOf } from './binary.ts';
import { chooseType, chooseUploadType, defaultType } from './choose-type.ts';
import { escapeField, writeForm } from './form.ts';
import { inMemory, isInMemory } from './payload.ts';
import type { Content, Slot } from './slot.ts';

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

  switch (kind) {
    case 'multipart':
      return writeMultipart(contentType, value, slot, writeContent);
    case 'json-lines':
    case 'json-seq':
    case 'event-stream':
      return { contentType, ...writeSequence(kind, value) };
    default:
      return { contentType, ...inMemory(encodeText(writeText(contentType, value, slot), charsetOf(contentType))) };
  }
}

/** Writes a value as a media type that is text throughout. */
export function writeText(type: string, value: unknown, slot: Slot): string {
  const kind = mediaKind(type);
  if (kind === 'json') return jsonOf(value);
  if (kind === 'xml') return typeof value === 'string' ? value : writeXml(value, slot.view, slot.name);
  if (kind === 'form') {
    return writeForm(value, slot.encoding, (item, encoding, name, index) => {
      const property = slot.view.property(name);
      const { body } = writeContent(item, {
        view: index === undefined ? property : property.item(index),
        encoding,
        name,
      });
      if (isInMemory(body)) return escapeField(body);
      throw new SerializeError('a URL-encoded form cannot hold a Blob or stream; pass bytes');
    });
  }
  // JSON is also YAML, and is what APIs mean by an object as plain text. It would be a wrong guess for CSV or the like.
  const isStructure = value !== null && !isScalar(plain(value));
  if (!isStructure || /^text\/plain$|yaml$|\/json/.test(essenceOf(type))) return textOf(value);
  throw new SerializeError(`must be a string or bytes: there is no rule for writing data as ${essenceOf(type)}`);
}
