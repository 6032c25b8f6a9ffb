import { readText } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** Stands in for a missing `description`. */
export const titleKeyword: Keyword<'title'> = {
  name: 'title',
  construct: 'schema.title',
  annotation: true,
  read: readText,
  comment: ({ title, description }) => (description === undefined ? { summary: title } : undefined),
};
