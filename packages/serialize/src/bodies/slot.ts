import type { EncodingObject } from '../openapi.ts';
import type { SchemaView } from '../schema/view.ts';
import type { SerializedBody } from './payload.ts';

/**
 * Headers for the parts of a multipart body, by field name or position. A list gives each item of an array its own.
 * A nested part is `outer/inner`. `Content-Type` chooses among the types that a part may have.
 */
export type PartHeaders = Record<string, Record<string, unknown> | readonly Record<string, unknown>[]>;

/** What describes the place of a value: a whole body, a form field or a part. */
export interface Slot {
  view: SchemaView;
  encoding: EncodingObject;
  /** The name of the field. */
  name?: string;
  partHeaders?: PartHeaders;
  boundary?: string;
}

/** A value as written for its slot. */
export interface Content extends SerializedBody {
  /** Set when the value was raw bytes. */
  file?: { name: string | undefined };
}
