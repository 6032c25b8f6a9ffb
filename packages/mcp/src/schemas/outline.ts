import type { SchemaObject } from '@oas/model';
import { stringifyJson } from '@oas/runtime';
import { argumentDescription } from '../descriptions.ts';
import { allows, type Shape, valuesOf } from './shape.ts';

/** A longer list of values is left to the error that a wrong value gets. */
const MAX_ENUM_LENGTH = 1_000;
const MAX_HINT_LENGTH = 100;

const LIMITS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'] as const;

/** The formats of JSON Schema itself that tell a model how to write a value. */
const FORMATS = new Set(['date', 'date-time', 'time', 'duration', 'email', 'uri', 'uuid', 'ipv4', 'ipv6']);

/** Beyond 2^53 a manifest's number is not the document's, and a model would send what it is shown. */
const mayBeRounded = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** Only the type of a value. Every client takes it, and it refuses nothing that the full schema accepts. */
export function bareOutline({ types = [] }: Shape): SchemaObject {
  if (types.length === 0) return {};
  return { type: types.length === 1 ? types[0] : types, ...(types.includes('array') && { items: {} }) };
}

/** A value without what is inside it. What a client would refuse as a keyword is said in the description. */
export function outline(shape: Shape, description = valuesOf(shape, 'description')[0]): SchemaObject {
  const schema = bareOutline(shape);
  const hints = [argumentDescription(description)];

  const values = valuesOf(shape, 'enum')[0] ?? valuesOf(shape, 'const').slice(0, 1);
  const listed = values.map((value) => stringifyJson(value)).join(', ');
  const texts = values.filter((value) => typeof value === 'string');
  if (values.length > 0 && listed.length <= MAX_ENUM_LENGTH && !values.some(mayBeRounded)) {
    if (texts.length === values.length) schema.enum = [...new Set(texts)];
    else hints.push(`One of ${listed}.`);
  }
  for (const keyword of LIMITS) {
    const [limit] = valuesOf(shape, keyword);
    if (limit !== undefined && !mayBeRounded(limit)) schema[keyword] = limit;
  }
  for (const limit of valuesOf(shape, 'exclusiveMinimum')) hints.push(`More than ${limit}.`);
  for (const limit of valuesOf(shape, 'exclusiveMaximum')) hints.push(`Less than ${limit}.`);
  for (const step of valuesOf(shape, 'multipleOf')) hints.push(`A multiple of ${step}.`);

  const [format = ''] = valuesOf(shape, 'format');
  if (FORMATS.has(format) && allows(shape, 'string')) schema.format = format;
  if (valuesOf(shape, 'contentEncoding')[0] === 'base64') schema.contentEncoding = 'base64';
  const [fallback] = valuesOf(shape, 'default');
  const isScalar = ['string', 'number', 'boolean'].includes(typeof fallback);
  if (isScalar && !mayBeRounded(fallback) && String(fallback).length <= MAX_HINT_LENGTH) schema.default = fallback;

  const text = hints.filter(Boolean).join(' ');
  return text ? { ...schema, description: text } : schema;
}
