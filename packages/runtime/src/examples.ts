import { fillTemplate } from '@oas/core';
import type { Action, RequestExample } from '@oas/model';
import { ALL_CODECS } from '@oas/serialize';
import { toFailure } from './failure.ts';
import { planAction } from './plan.ts';
import { prepare } from './request/prepare.ts';
import type { ValidationError } from './result.ts';
import type { SchemaChecker } from './schema-checker.ts';

/** Nothing is sent, so any server will do. */
const NOWHERE = { url: '', origin: '', path: '', query: '' };

/** Validates and serializes the parts that an example gives. Empty when it is sound. */
export function checkExample(
  action: Action,
  { input, contentType }: RequestExample,
  schemas: SchemaChecker,
): ValidationError[] {
  const given = Object.keys(input.path ?? {});
  const path = fillTemplate(action.path, (name) => (given.includes(name) ? undefined : '_'));
  try {
    prepare(
      planAction({ ...action, path }, schemas, ALL_CODECS, { base: NOWHERE }),
      input,
      { contentType },
      { partial: true },
    );
    return [];
  } catch (error) {
    const { errors, message } = toFailure(error);
    return errors.length > 0 ? errors : [{ in: 'input', path: '', message }];
  }
}
