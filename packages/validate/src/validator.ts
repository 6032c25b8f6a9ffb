import type { Definitions, Schema } from '@oas/model';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Validator, ValidatorOptions } from './types.ts';

/** A validator for schemas whose `$ref`s point into these definitions. */
export function createValidator(definitions: Definitions, { strict = false }: ValidatorOptions = {}): Validator {
  const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false, validateFormats: strict });
  const compiled = new Map<Schema, ReturnType<typeof ajv.compile>>();
  return {
    check(schema, value) {
      const validate = compiled.get(schema) ?? ajv.compile({ allOf: [schema], $defs: definitions });
      compiled.set(schema, validate);
      if (validate(value)) return [];
      return (validate.errors ?? []).map(({ instancePath, message = '' }) => ({ path: instancePath, message }));
    },
  };
}
