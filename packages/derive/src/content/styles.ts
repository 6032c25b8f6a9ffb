import { stringifyJson } from '@oas/core';
import type { CollectionFormat, Style } from '@oas/model';
import type { Located } from '@oas/resolve';
import { field, nonEmpty, oneOf, text, texts } from '../reading/fields.ts';
import type { Reading } from '../reading/reading.ts';

const COLLECTION_FORMATS: CollectionFormat[] = ['csv', 'ssv', 'tsv', 'pipes', 'multi'];

/** The `style` of a Parameter or Encoding Object, if it is one of those allowed there. The first is the default. */
export function readStyle(
  reading: Reading,
  object: Located,
  allowed: Style[],
  construct: 'parameter.style' | 'encoding.style',
): Style | undefined {
  const place = field(object, 'style');
  if (!place) return undefined;
  const written = text(object, 'style');
  const style = oneOf(allowed, written);
  if (style === undefined || style !== written) {
    const message = `the style ${stringifyJson(place.value)} is not allowed here; ${style ?? allowed[0]} is used`;
    reading.note('repaired', construct, place, message);
  }
  return style;
}

/** The Swagger 2.0 delimiters that the converter could not say with a style. */
export function collectionFormats(object: Located, key = 'x-collection-formats'): CollectionFormat[] | undefined {
  return nonEmpty(texts(object, key).map((format) => oneOf(COLLECTION_FORMATS, format) ?? 'csv'));
}
