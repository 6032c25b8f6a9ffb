import { Validator } from '@seriousme/openapi-schema-validator';
import { expect } from 'vitest';
import { convert } from '../src/index.ts';

export const TARGETS = ['3.0', '3.1'];
export const responses = { 204: { description: 'Done' } };

export const swagger = (fields) => ({ swagger: '2.0', info: { title: 'Demo', version: '1' }, paths: {}, ...fields });

/** A document whose only operation is `POST /p`. */
export const withOperation = (operation, fields) =>
  swagger({ paths: { '/p': { post: { responses, ...operation } } }, ...fields });

/** What that operation becomes. */
export const convertedOperation = (operation, fields, target) =>
  convert(withOperation(operation, fields), { target }).document.paths['/p'].post;

const validator = new Validator();

/** Checks a document against the official schema of its version, and that its references resolve. */
export async function expectValid(document) {
  expect(await validator.validate(JSON.parse(JSON.stringify(document)))).toEqual({ valid: true });
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
