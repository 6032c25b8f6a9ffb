import { scenariosOf } from '@oas/fixtures';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';

const validator = new Validator();

// Only the official schema is wanted: the library's own resolver knows neither `$id` nor our other files.
for (const { title, version, document, given } of scenariosOf()) {
  test(`${title} has ${given.faulty ? 'a faulty' : 'a valid'} document`, async () => {
    const validate = await validator.getAjvValidator(version);
    expect(validate(document), JSON.stringify(validate.errors)).toBe(!given.faulty);
  });
}
