import { OasError } from '@oas/core';

/** The bounds on a bundle. Past one, bundling stops with a `limit_exceeded` error. */
export const BUNDLE_LIMITS = {
  /** References of all kinds, in all files. */
  references: 2_000_000,
  /** Levels of objects and arrays above any OpenAPI object, once files are put in place. */
  nesting: 256,
  /** Characters of JSON copied in place of references that cannot stay references, such as a path item's. */
  inlinedCharacters: 128_000_000,
  /** Such copies of a part that has been copied before. */
  repeatedCopies: 20_000,
} as const;

const SUBJECTS = {
  references: 'references',
  nesting: 'levels of nesting',
  inlinedCharacters: 'characters copied in place of references',
  repeatedCopies: 'repeated copies in place of references',
};

/** Refuses a document whose `amount` of something is past its limit. */
export function checkLimit(limit: keyof typeof BUNDLE_LIMITS, amount: number): void {
  if (amount <= BUNDLE_LIMITS[limit]) return;
  throw new OasError(
    'limit_exceeded',
    `the document has more than ${BUNDLE_LIMITS[limit].toLocaleString('en')} ${SUBJECTS[limit]}, which is the limit`,
  );
}
