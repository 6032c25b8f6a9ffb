import type { JsonObject } from '@oas/core';
import type { ConstructId, Schema, SchemaObject } from '@oas/model';
import type { Dialect } from './dialects.ts';
import type { DynamicScope } from './dynamic-scope.ts';
import type { SchemaSource } from './source.ts';

/** What was done about a fault: read in its one sensible way, left unchecked, or honoured in part. */
export type Remedy = 'repaired' | 'loosened' | 'partial';

/** Says what was done about the value at a pointer. */
export type Note = (remedy: Remedy, construct: ConstructId, pointer: string, message: string) => void;

/** What a schema takes from its surroundings. */
export interface Context {
  source: SchemaSource;
  dialect: Dialect;
  scope: DynamicScope;
  note: Note;
  /** The `$ref` of the definition that stands for the schema at this pointer, as reached from this scope. */
  define(pointer: string, scope: DynamicScope): string;
}

/** One Schema Object while it is normalised: keywords read `raw` and write `out`. */
export interface Site {
  raw: JsonObject;
  out: SchemaObject;
  pointer: string;
  context: Context;
  /** Normalises a subschema that stands at these keys below this one. */
  child(value: unknown, keyword: string, key?: string | number): Schema;
}

/** Carries one keyword over to `site.out`, and says how it `repaired` it. False if the value is of the wrong kind. */
export type KeywordReader = (value: unknown, site: Site, repaired: (message: string) => void) => boolean;

/** Says what was done about one keyword of a schema. */
export function noteKeyword(
  site: Site,
  remedy: Remedy,
  construct: ConstructId,
  keyword: string,
  message: string,
): void {
  site.context.note(remedy, construct, `${site.pointer}/${keyword}`, message);
}
