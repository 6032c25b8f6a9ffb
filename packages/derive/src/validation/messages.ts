import { childPointer, pointerKeys, valueAt } from '@oas/core';
import type { Diagnostic } from '@oas/model';
import { parentPointer } from '../reading/fields.ts';
import { constructAt } from './constructs.ts';

/** An error of ajv, as the generated validators give it. */
export interface SchemaError {
  keyword: string;
  instancePath: string;
  /** Set if the error is about the name of this field. */
  propertyName?: string;
  params: {
    missingProperty?: string;
    additionalProperty?: string;
    unevaluatedProperty?: string;
    type?: string | string[];
    allowedValues?: unknown[];
    allowedValue?: unknown;
    limit?: number;
    message?: string;
  };
}

/** Says what is wrong with `subject`, the field that the error is about. */
type Wording = (subject: string, params: SchemaError['params'], value: unknown) => string;

const notAllowed: Wording = (subject) => `${subject} is not allowed here`;
const isEmpty: Wording = (subject) => `${subject} should not be empty`;

/** Keywords that are not here, such as `if`, only repeat that another has failed. */
const WORDINGS: Record<string, Wording> = {
  required: (subject) => `${subject} is missing`,
  additionalProperties: notAllowed,
  unevaluatedProperties: notAllowed,
  'false schema': notAllowed,
  type: (subject, { type = [] }, value) =>
    `${subject} should be of type ${[type].flat().join(' or ')}, not ${typeOf(value)}`,
  enum: (subject, { allowedValues = [] }) => `${subject} should be ${allowedValues.join(' or ')}`,
  const: (subject, { allowedValue }) => `${subject} should be ${allowedValue}`,
  pattern: (subject, _, value) => `${subject} cannot be ${JSON.stringify(value)}`,
  minItems: isEmpty,
  minProperties: isEmpty,
  maxProperties: (subject, { limit }) => `${subject} should have only ${limit} entry`,
  contains: (subject) => `${subject} should have only one querystring parameter`,
  rule: (subject, { message }) => `${subject} ${message}`,
};

/** Turns ajv's errors into one readable diagnostic for each fault. None of them costs anything by itself. */
export function describeFaults(document: unknown, errors: SchemaError[]): Diagnostic[] {
  // Once a field of an object fails, ajv may count the sound fields beside it as unevaluated too.
  const failed = new Set(
    errors
      .filter(({ keyword }) => keyword in WORDINGS && keyword !== 'unevaluatedProperties')
      .flatMap(({ instancePath, params }) => (params.missingProperty ? [instancePath] : [parentPointer(instancePath)])),
  );
  const faults = new Map<string, Diagnostic>();
  for (const { keyword, instancePath, propertyName, params } of errors) {
    const wording = WORDINGS[keyword];
    if (!wording || (keyword === 'unevaluatedProperties' && failed.has(instancePath))) continue;
    const name = propertyName ?? params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
    const pointer = name === undefined ? instancePath : childPointer(instancePath, name);
    if (faults.has(pointer)) continue;
    const keys = pointerKeys(pointer);
    const subject = propertyName === undefined ? subjectAt(document, keys) : `the name "${propertyName}"`;
    const message = wording(subject, params, valueAt(document, keys));
    faults.set(pointer, { construct: constructAt(keys), support: 'repaired', severity: 'info', message, pointer });
  }
  return [...faults.values()];
}

function subjectAt(document: unknown, keys: string[]): string {
  const key = keys.at(-1);
  if (key === undefined) return 'the document';
  return Array.isArray(valueAt(document, keys.slice(0, -1))) ? `item ${key} of "${keys.at(-2)}"` : `"${key}"`;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}
