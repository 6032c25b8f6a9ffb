import type { Definitions } from '@oas/model';
import { createValidator } from '@oas/validate';
import { NameTable } from './property-names.ts';

/** The names that the schemas of these definitions declare, for a caller who has no validator. */
export const nameTable = (definitions: Definitions): NameTable => new NameTable(definitions, createValidator({}));
