// Parameter Object, Fixed Fields for use with `content`.

import { isForm, isJson } from '@oas/core';
import { writeForm } from '../bodies/form.ts';
import { SerializeError } from '../errors.ts';
import type { MediaTypeObject, ParameterObject, Resolve } from '../openapi.ts';
import { dereference } from '../references.ts';
import { isScalar, jsonOf, textOf } from '../values.ts';
import { escapeComponent, escapeForm, escapeReservedQuery } from './escapes.ts';
import { planStyle, type Writer } from './styles.ts';

/** Writes a value as the text of a media type. */
export type WriteContent = (type: string, media: MediaTypeObject, value: unknown, resolve?: Resolve) => string;

/** Writes JSON, forms and text: the media types that need no schema. */
export const writeBasicContent: WriteContent = (type, media, value) => {
  if (isJson(type)) return jsonOf(value);
  if (isForm(type)) {
    return writeForm(value, media, (item, encoding) =>
      escapeForm(writeBasicContent(encoding.contentType ?? 'text/plain', encoding, item)),
    );
  }
  if (isScalar(value) || type.startsWith('text/plain')) return textOf(value);
  throw new SerializeError(`must be a string: only the main entry point writes ${type}`);
};

/** Plans how a parameter is written as its media type, and then made fit for its location. */
export function planContent(parameter: ParameterObject, writeContent: WriteContent, resolve?: Resolve): Writer {
  const [type, declared] = Object.entries(parameter.content ?? {})[0] ?? ['text/plain', {}];
  const media = dereference(declared, resolve);
  const write = (value: unknown): string => writeContent(type, media, value, resolve);

  if (parameter.in === 'querystring') {
    // A form is ready for a query as it is, unless the caller gave it as a string.
    const encode = isForm(type) ? escapeReservedQuery : escapeComponent;
    return (value) => encode(write(value)) || undefined;
  }
  const place = planStyle(parameter);
  const isUnescaped = parameter.in === 'header' || parameter.in === 'cookie';
  if (!isJson(type) || !isUnescaped) return (value) => place(write(value));
  // JSON has escapes of its own for what a header or cookie cannot hold.
  const unfit = parameter.in === 'cookie' ? /[^ -:<-~]/g : /[^ -~]/g;
  return (value) =>
    place(write(value).replace(unfit, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`));
}
