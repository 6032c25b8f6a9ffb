import { scenariosOf } from '@oas/fixtures';
import { expect, test } from 'vitest';
import { createValidator } from '../src/index.ts';

/** The validator takes plain 2020-12. References, other dialects and older keywords are settled before it. */
const isPlain = ({ version, given: { schema, document, built } }) =>
  version === '3.2' &&
  schema !== undefined &&
  !document &&
  !built &&
  !['$ref', '$schema', 'dependencies'].some((keyword) => keyword in schema);

for (const { title, given } of scenariosOf().filter(isPlain)) {
  const { schema, accepts = [], rejects = [], client } = given;
  if (accepts.length + rejects.length === 0) continue;
  test(title, () => {
    const validator = createValidator({}, { strict: client?.validate === 'strict' });
    const fits = (value) => validator.check(schema, value, { direction: 'request' }).length === 0;
    expect([...accepts, ...rejects].filter(fits)).toEqual(accepts);
  });
}
