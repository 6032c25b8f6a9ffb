import type { Check } from '../checking/check.ts';
import { clip } from '../checking/messages.ts';
import { usablePattern } from '../reading/readers.ts';
import { toText } from '../reading/scalars.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 6.3.3. */
export const patternKeyword: Keyword = {
  name: 'pattern',
  construct: 'schema.pattern',
  holdsPatterns: true,
  read(value, site, keyword) {
    const written = toText(value);
    if (written === undefined) return false;
    const source = usablePattern(written, site, keyword);
    if (source !== undefined) site.out.pattern = source;
    return true;
  },
};

/** Validates `pattern`. */
export const patternCheck: Check = {
  keywords: ['pattern'],
  stage: 'limit',
  compile({ pattern = '' }, compiler) {
    const matches = compiler.pattern(pattern);
    return [
      {
        holds: (value) => typeof value !== 'string' || matches(value) === true,
        explain(value) {
          const verb = matches(String(value)) === undefined ? 'takes too long to match' : 'must match';
          return [{ path: '', message: `${verb} the pattern ${clip(pattern)}` }];
        },
      },
    ];
  },
};
