import { childPointer } from '@oas/core';
import { type Failure, failuresOf, gather } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { entriesOf } from '../checking/objects.ts';
import { readSchema } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.3.2.4. */
export const propertyNamesKeyword: Keyword<'propertyNames'> = {
  name: 'propertyNames',
  construct: 'schema.property-names',
  since: 6,
  read: readSchema,
};

/** Validates `propertyNames`. */
export const propertyNamesCheck: Check = {
  keywords: ['propertyNames'],
  stage: 'logic',
  compile({ propertyNames = true }, compiler) {
    const allowed = compiler.compile(propertyNames);
    const explainName = ([name]: [string, unknown]): Failure[] =>
      failuresOf(allowed, name).map(({ message }) => ({
        path: childPointer('', name),
        message: `has a name that ${message}`,
      }));
    return [
      {
        holds: (value) => entriesOf(value).every(([name]) => allowed.holds(name)),
        explain: (value) => gather(entriesOf(value), explainName),
      },
    ];
  },
};
