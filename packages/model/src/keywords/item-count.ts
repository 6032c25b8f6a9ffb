import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { counted } from '../checking/messages.ts';
import { readCount } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';
import { showLimit } from '../showing/tool.ts';

/** JSON Schema Validation, section 6.4.2. */
export const minItemsKeyword: Keyword<'minItems'> = {
  name: 'minItems',
  construct: 'schema.min-items',
  after: ['maxLength'],
  read: readCount,
  tool: showLimit,
};

/** JSON Schema Validation, section 6.4.1. */
export const maxItemsKeyword: Keyword<'maxItems'> = {
  name: 'maxItems',
  construct: 'schema.max-items',
  after: ['minItems'],
  read: readCount,
  tool: showLimit,
};

/** Validates `minItems` and `maxItems`. */
export const itemCountCheck: Check = {
  keywords: ['maxItems', 'minItems'],
  stage: 'limit',
  compile: ({ minItems, maxItems }) => [
    maxItems !== undefined &&
      assertion(
        (value) => !Array.isArray(value) || value.length <= maxItems,
        `must have at most ${counted(maxItems, 'item')}`,
      ),
    minItems !== undefined &&
      assertion(
        (value) => !Array.isArray(value) || value.length >= minItems,
        `must have at least ${counted(minItems, 'item')}`,
      ),
  ],
};
