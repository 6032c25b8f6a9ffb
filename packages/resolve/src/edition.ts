import type { JsonObject } from '@oas/core';

/** What a version of the specification decides about references. */
export interface Edition {
  /** The pointer of the map that holds each kind of reusable object. Any other kind is copied in place. */
  sections: ReadonlyMap<string, string>;
  /** Whether schemas have `$id`, anchors and dynamic references. */
  hasIdentifiers: boolean;
  /** Whether `$self` and security scheme URIs exist. */
  hasSelf: boolean;
}

const SWAGGER_SECTIONS = { Schema: '/definitions', Parameter: '/parameters', Response: '/responses' };

const OPENAPI_SECTIONS = {
  Schema: '/components/schemas',
  Response: '/components/responses',
  Parameter: '/components/parameters',
  Example: '/components/examples',
  'Request Body': '/components/requestBodies',
  Header: '/components/headers',
  'Security Scheme': '/components/securitySchemes',
  Link: '/components/links',
  Callback: '/components/callbacks',
};

/** The edition that a document's `openapi` or `swagger` field names. */
export function editionOf(document: JsonObject): Edition {
  if (document.openapi === undefined) {
    return { sections: new Map(Object.entries(SWAGGER_SECTIONS)), hasIdentifiers: false, hasSelf: false };
  }
  const minor = Number(String(document.openapi).split('.')[1]);
  const sections = new Map(Object.entries(OPENAPI_SECTIONS));
  if (minor >= 2) sections.set('Media Type', '/components/mediaTypes');
  return { sections, hasIdentifiers: minor >= 1, hasSelf: minor >= 2 };
}

/** Whether a pointer names an entry of the section for this kind of object. */
export function isComponent({ sections }: Edition, kind: string, pointer: string): boolean {
  return sections.get(kind) === pointer.slice(0, pointer.lastIndexOf('/'));
}
