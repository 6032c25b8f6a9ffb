import { dataOf, scenariosOf } from '@oas/fixtures';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';

const validator = new Validator();

// Only the official schema is wanted: the library's own resolver knows neither `$id` nor our other files.
for (const scenario of scenariosOf()) {
  const { title, version, given } = scenario;
  test(`${title} has ${given.faulty ? 'a faulty' : 'a valid'} document`, async () => {
    const validate = await validator.getAjvValidator(version);
    expect(validate(dataOf(scenario)), JSON.stringify(validate.errors)).toBe(!given.faulty);
  });
}
