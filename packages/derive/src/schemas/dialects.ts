import type { Dialect, Draft } from '@oas/model';

const olderDraft = (draft: Draft): Dialect => ({
  draft,
  refSiblings: draft >= 2019,
  nullable: false,
  tupleItems: true,
  exclusiveFlags: draft === 4,
});

/** The Schema Object of OpenAPI 3.0. A later keyword has only one possible meaning there, so it is honoured. */
export const OPENAPI_30: Dialect = {
  draft: 2020,
  refSiblings: false,
  nullable: true,
  tupleItems: false,
  exclusiveFlags: true,
};

/** JSON Schema 2020-12, and the dialects of OpenAPI 3.1 and 3.2. */
export const DRAFT_2020: Dialect = {
  draft: 2020,
  refSiblings: true,
  nullable: false,
  tupleItems: false,
  exclusiveFlags: false,
};

const BY_URI: [RegExp, Dialect][] = [
  [/^https?:\/\/spec\.openapis\.org\/oas\/3\.[12]\/dialect\//, DRAFT_2020],
  [/^https?:\/\/json-schema\.org\/(draft\/2020-12\/)?schema#?$/, DRAFT_2020],
  [/^https?:\/\/json-schema\.org\/draft\/2019-09\/schema#?$/, olderDraft(2019)],
  [/^https?:\/\/json-schema\.org\/draft-07\/schema#?$/, olderDraft(7)],
  [/^https?:\/\/json-schema\.org\/draft-06\/schema#?$/, olderDraft(6)],
  [/^https?:\/\/json-schema\.org\/draft-0[45]\/schema#?$/, olderDraft(4)],
];

/** The dialect that a `$schema` or `jsonSchemaDialect` value names, if it is one that we know. */
export function dialectNamed(uri: string): Dialect | undefined {
  return BY_URI.find(([pattern]) => pattern.test(uri))?.[1];
}
