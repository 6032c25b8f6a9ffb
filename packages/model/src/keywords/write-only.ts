import { readFlag } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** Hides a property from responses: see `isHidden`. */
export const writeOnlyKeyword: Keyword<'writeOnly'> = {
  name: 'writeOnly',
  construct: 'schema.write-only',
  annotation: true,
  read: readFlag,
};
