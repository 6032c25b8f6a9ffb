import { isRange, isSequential, mediaKind, splitTypes } from '@oas/core';
import { charsetOf, isUtf8 } from '../charset.ts';
import type { EncodingFields } from '../openapi.ts';
import type { Codecs } from './codec.ts';

const EVERY: (keyof Codecs)[] = ['xmlCodec', 'formCodec', 'multipartCodec', 'sequenceCodec', 'encodeCharset'];

/** The codecs that content of a declared media type may need. */
export function codecsFor(type: string, { encoding = {} }: EncodingFields = {}): (keyof Codecs)[] {
  const kind = mediaKind(type);
  // A part may be of any type, and so may what a range covers.
  if (kind === 'multipart' || (/^(\*|application|text)\//i.test(type) && isRange(type))) return EVERY;
  const needed: (keyof Codecs)[] = isUtf8(charsetOf(type)) ? [] : ['encodeCharset'];
  if (isSequential(type)) needed.push('sequenceCodec');
  if (kind === 'xml' || kind === 'form') needed.push(`${kind}Codec`);
  const fieldTypes = Object.values(encoding).flatMap(({ contentType }) => splitTypes(contentType));
  return [...needed, ...fieldTypes.flatMap((each) => codecsFor(each))];
}
