/** How one dialect of JSON Schema differs from 2020-12. */
export interface Dialect {
  /** Keywords beside `$ref` apply. */
  refSiblings: boolean;
  /** `nullable` is a keyword. */
  nullable: boolean;
  /** `items` may be a list. */
  tupleItems: boolean;
  /** `exclusiveMinimum` and `exclusiveMaximum` are flags and not numbers. */
  exclusiveFlags: boolean;
  /** Keywords of later drafts, which mean nothing here. */
  unknown: ReadonlySet<string>;
}

const SINCE_2020 = ['prefixItems', '$dynamicRef'];
const SINCE_2019 = [
  ...SINCE_2020,
  'dependentRequired',
  'dependentSchemas',
  'unevaluatedItems',
  'unevaluatedProperties',
  'minContains',
  'maxContains',
  'contentSchema',
  '$recursiveRef',
];
const SINCE_07 = [...SINCE_2019, 'if', 'then', 'else'];
const SINCE_06 = [...SINCE_07, 'const', 'contains', 'propertyNames'];

const olderDraft = (unknown: string[], refSiblings = false): Dialect => ({
  refSiblings,
  nullable: false,
  tupleItems: true,
  exclusiveFlags: unknown === SINCE_06,
  unknown: new Set(unknown),
});

/** The Schema Object of OpenAPI 3.0. A later keyword has only one possible meaning there, so it is honoured. */
export const OPENAPI_30: Dialect = {
  refSiblings: false,
  nullable: true,
  tupleItems: false,
  exclusiveFlags: true,
  unknown: new Set(),
};

/** JSON Schema 2020-12, and the dialects of OpenAPI 3.1 and 3.2. */
export const DRAFT_2020: Dialect = {
  refSiblings: true,
  nullable: false,
  tupleItems: false,
  exclusiveFlags: false,
  unknown: new Set(),
};

const BY_URI: [RegExp, Dialect][] = [
  [/^https?:\/\/spec\.openapis\.org\/oas\/3\.[12]\/dialect\//, DRAFT_2020],
  [/^https?:\/\/json-schema\.org\/(draft\/2020-12\/)?schema#?$/, DRAFT_2020],
  [/^https?:\/\/json-schema\.org\/draft\/2019-09\/schema#?$/, olderDraft(SINCE_2020, true)],
  [/^https?:\/\/json-schema\.org\/draft-07\/schema#?$/, olderDraft(SINCE_2019)],
  [/^https?:\/\/json-schema\.org\/draft-06\/schema#?$/, olderDraft(SINCE_07)],
  [/^https?:\/\/json-schema\.org\/draft-0[45]\/schema#?$/, olderDraft(SINCE_06)],
];

/** The dialect that a `$schema` or `jsonSchemaDialect` value names, if it is one that we know. */
export function dialectNamed(uri: string): Dialect | undefined {
  return BY_URI.find(([pattern]) => pattern.test(uri))?.[1];
}
