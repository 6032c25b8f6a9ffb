import type { Check } from '../checking/check.ts';
import { counted } from '../checking/messages.ts';
import { readCount, readSchema } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.3.1.3. */
export const containsKeyword: Keyword<'contains'> = {
  name: 'contains',
  construct: 'schema.contains',
  since: 6,
  read: readSchema,
};

/** JSON Schema Validation, section 6.4.5. */
export const minContainsKeyword: Keyword<'minContains'> = {
  name: 'minContains',
  construct: 'schema.min-contains',
  since: 2019,
  read: readCount,
};

/** JSON Schema Validation, section 6.4.4. */
export const maxContainsKeyword: Keyword<'maxContains'> = {
  name: 'maxContains',
  construct: 'schema.max-contains',
  since: 2019,
  read: readCount,
};

/** Validates `contains`, `minContains` and `maxContains`. */
export const containsCheck: Check = {
  keywords: ['contains'],
  stage: 'logic',
  compile({ contains = true, minContains = 1, maxContains = Number.POSITIVE_INFINITY }, compiler) {
    const wanted = compiler.compile(contains);
    const unmetLimit = (items: unknown): string | undefined => {
      if (!Array.isArray(items)) return undefined;
      const found = items.filter((item) => wanted.holds(item)).length;
      if (found < minContains) return `at least ${counted(minContains, 'item')}`;
      return found > maxContains ? `at most ${counted(maxContains, 'item')}` : undefined;
    };
    return [
      {
        holds: (value) => unmetLimit(value) === undefined,
        explain: (value) => [
          { path: '', message: `must have ${unmetLimit(value)} of the kind that "contains" describes` },
        ],
      },
    ];
  },
};
