import { mapLeaves, someLeaf } from './map-leaves.ts';
import type { ResultFields } from './result.ts';

/** A result with no bytes in it. It may still hold a `bigint` or an `ExactNumber`: print it with `stringifyJson`. */
export interface JsonResult extends ResultFields {
  /** Present when the body as a whole is base64. */
  body_encoding?: 'base64';
}

/** Bytes as base64 text. */
export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
}

/** A body or a streamed item with all bytes in it, such as those of a multipart part, as base64. */
export function toJsonValue(value: unknown): unknown {
  if (!someLeaf(value, (leaf) => leaf instanceof Uint8Array)) return value;
  return mapLeaves(value, (leaf) => (leaf instanceof Uint8Array ? toBase64(leaf) : leaf));
}

/** The result as the CLI, MCP and REST hand it out: bytes become base64. */
export function toJsonResult(result: ResultFields): JsonResult {
  const body = toJsonValue(result.body);
  return result.body instanceof Uint8Array ? { ...result, body, body_encoding: 'base64' } : { ...result, body };
}
