import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { counted } from '../checking/messages.ts';
import { readCount } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';
import { showLimit } from '../showing/tool.ts';

/** JSON Schema Validation, section 6.3.2. */
export const minLengthKeyword: Keyword<'minLength'> = {
  name: 'minLength',
  construct: 'schema.min-length',
  after: ['maximum'],
  read: readCount,
  tool: showLimit,
};

/** JSON Schema Validation, section 6.3.1. */
export const maxLengthKeyword: Keyword<'maxLength'> = {
  name: 'maxLength',
  construct: 'schema.max-length',
  after: ['minLength'],
  read: readCount,
  tool: showLimit,
};

/** Validates `minLength` and `maxLength`, in code points. */
export const lengthCheck: Check = {
  keywords: ['maxLength', 'minLength'],
  stage: 'limit',
  compile: ({ minLength, maxLength }) => [
    maxLength !== undefined &&
      assertion(
        (value) => typeof value !== 'string' || !isLonger(value, maxLength),
        `must have at most ${counted(maxLength, 'character')}`,
      ),
    minLength !== undefined &&
      assertion(
        (value) => typeof value !== 'string' || isLonger(value, minLength - 1),
        `must have at least ${counted(minLength, 'character')}`,
      ),
  ],
};

/** A code point takes one or two of the units that `length` counts, so few texts need counting. */
function isLonger(text: string, limit: number): boolean {
  if (text.length <= limit || text.length > 2 * limit) return text.length > limit;
  let count = 0;
  for (const _ of text) count++;
  return count > limit;
}
