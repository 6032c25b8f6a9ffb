import type { JsonObject } from '@oas/core';
import type { Diagnostic } from '@oas/model';
import type { Version } from '../reading/reading.ts';
import { describeFaults, type SchemaError } from './messages.ts';

/** A validator as ajv compiles it. */
export interface Validator {
  (document: unknown): boolean;
  errors?: SchemaError[] | null;
}

/** Each is a hundred kilobytes of code, so only the one in use is loaded. */
function loadValidator(version: Version): Promise<{ default: Validator }> {
  if (version === '3.2') return import('../generated/openapi-3.2.js');
  return version === '3.1' ? import('../generated/openapi-3.1.js') : import('../generated/openapi-3.0.js');
}

/** What the official schema of this version finds wrong with a document, outside its Schema Objects. */
export async function validateDocument(document: JsonObject, version: Version): Promise<Diagnostic[]> {
  const { default: validate } = await loadValidator(version);
  return validate(document) ? [] : describeFaults(document, validate.errors ?? []);
}
