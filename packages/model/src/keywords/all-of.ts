import { readSchemaList } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** The validator follows it itself, as it does `$ref`: see `conjuncts`. */
export const allOfKeyword: Keyword<'allOf'> = { name: 'allOf', construct: 'schema.all-of', read: readSchemaList };
