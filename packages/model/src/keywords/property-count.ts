import { isObject } from '@oas/core';
import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { counted } from '../checking/messages.ts';
import { readCount } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 6.5.2. */
export const minPropertiesKeyword: Keyword<'minProperties'> = {
  name: 'minProperties',
  construct: 'schema.min-properties',
  read: readCount,
};

/** JSON Schema Validation, section 6.5.1. */
export const maxPropertiesKeyword: Keyword<'maxProperties'> = {
  name: 'maxProperties',
  construct: 'schema.max-properties',
  read: readCount,
};

/** Validates `minProperties` and `maxProperties`. */
export const propertyCountCheck: Check = {
  keywords: ['maxProperties', 'minProperties'],
  stage: 'limit',
  compile: ({ minProperties, maxProperties }) => [
    maxProperties !== undefined &&
      assertion(
        (value) => !isObject(value) || Object.keys(value).length <= maxProperties,
        `must have at most ${counted(maxProperties, 'property', 'properties')}`,
      ),
    minProperties !== undefined &&
      assertion(
        (value) => !isObject(value) || Object.keys(value).length >= minProperties,
        `must have at least ${counted(minProperties, 'property', 'properties')}`,
      ),
  ],
};
