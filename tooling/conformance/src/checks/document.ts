import { dataOf, type Scenario } from '@oas/fixtures';
import { Validator } from '@seriousme/openapi-schema-validator';
import type { ValidateFunction } from 'ajv';
import { Mismatch } from '../expectations.ts';

declare module '@seriousme/openapi-schema-validator' {
  interface Validator {
    /** The library's declarations leave it out. */
    getAjvValidator(version: string): Promise<ValidateFunction>;
  }
}

// Only the official schema is wanted: the library's own resolver knows neither `$id` nor our other files.
const validator = new Validator({ validateSchema: false, inlineRefs: false, code: { optimize: false } });

/** Asserts that the document of a scenario passes the official schema, or breaks it if the case is `faulty`. */
export async function checkDocument(scenario: Scenario): Promise<void> {
  const validate = await validator.getAjvValidator(scenario.version);
  const { faulty = false } = scenario.given;
  if (validate(dataOf(scenario)) !== faulty) return;
  const [error] = validate.errors ?? [];
  if (!error) throw new Mismatch('the document', 'a faulty one', 'it passes the official schema');
  throw new Mismatch('the document', 'a valid one, or `faulty: true`', `${error.instancePath} ${error.message}`);
}
