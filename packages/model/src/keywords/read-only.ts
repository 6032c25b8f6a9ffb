import { readFlag } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** Hides a property from requests: see `isHidden`. */
export const readOnlyKeyword: Keyword<'readOnly'> = {
  name: 'readOnly',
  construct: 'schema.read-only',
  annotation: true,
  read: readFlag,
};
