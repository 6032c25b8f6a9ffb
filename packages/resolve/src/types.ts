import type { JsonObject } from '@oas/core';
import type { Diagnostic } from '@oas/model';

/** A value of a document, and the JSON Pointer to it. */
export interface Located {
  value: unknown;
  pointer: string;
}

/** A parsed file and the absolute URL that it came from. */
export interface Source {
  url: string;
  data: unknown;
  /** How messages and unresolved references name it. The default is `url`. */
  name?: string;
}

/** A place in one of the files that a bundle was made from. */
export interface Origin {
  url: string;
  pointer: string;
}

/**
 * Reads the files that a document refers to, and decides which may be read. An `OasError` leaves the
 * reference unresolved with the error's message, unless its code is `limit_exceeded`, which stops the bundling.
 */
export interface Reader {
  /** A JSON or YAML file, which the file at `referrer` names. The URL returned is the one reached after redirects. */
  data(url: string, referrer: string): Promise<Source>;
  /** The text of an `externalValue`. Without this, they are left as they are. */
  text?(url: string, referrer: string): Promise<string>;
}

/** A schema resource: a schema that had an `$id`, a referenced file, or the document itself. Compare by identity. */
export interface SchemaResource {
  /** The pointer of each `$dynamicAnchor`, by name. `$recursiveAnchor: true` has the empty name. */
  dynamicAnchors: ReadonlyMap<string, string>;
}

/** What evaluating a `$dynamicRef` or `$recursiveRef` needs beyond its static target. */
export interface Scopes {
  /**
   * The anchor name that each reference looks for in the dynamic scope, by the pointer of the schema that holds it.
   * One that is not listed acts as a `$ref`. Most documents have none.
   */
  dynamicRefs: ReadonlyMap<string, string>;
  /** Whether several resources declare one of those anchors, so that a static target may be the wrong one. */
  hasOverrides?: boolean;
  /** The innermost resource that holds this pointer. */
  resourceAt(pointer: string): SchemaResource;
}

/** One document in which every reference that could be resolved is a local `#/json/pointer`. */
export interface ResolvedDocument {
  /** May share objects with the caller's data: read it, never change it. */
  document: JsonObject;
  scopes: Scopes;
  /** Why a reference leads nowhere, by its text in `document`. Ask {@link whyUnresolved}. */
  unresolved: ReadonlyMap<string, string>;
}

/** A diagnostic whose pointer is into the bundled document. */
export interface BundleDiagnostic extends Diagnostic {
  /** Where the reference that it is about was written. */
  origin: Origin;
}

/** The result of bundling. */
export interface Bundle extends ResolvedDocument {
  /** Repairs, and examples that could not be read. */
  diagnostics: BundleDiagnostic[];
  /** One for each entry of `unresolved`, at its first use, for a caller that does not judge them itself. */
  dangling: BundleDiagnostic[];
  /** The file and place that a value of `document` came from. */
  originOf(pointer: string): Origin;
}
