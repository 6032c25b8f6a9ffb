import { readText } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** A tool has its first sentence, ahead of the hints of the other keywords. */
export const descriptionKeyword: Keyword<'description'> = {
  name: 'description',
  construct: 'schema.description',
  annotation: true,
  read: readText,
  comment: ({ description }) => ({ summary: description }),
};
