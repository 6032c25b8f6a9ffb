import { toBase64 } from '@exodus/bytes/base64.js';
import { isBytes } from '@oas/core';
import { mapLeaves, someLeaf } from './map-leaves.ts';
import type { ResultFields } from './result.ts';

/** A result with no bytes in it. It may still hold a `bigint` or an `ExactNumber`: print it with `stringifyJson`. */
export interface JsonResult extends ResultFields {
  /** Present when the body as a whole is base64. */
  body_encoding?: 'base64';
}

/** A body or a streamed item with all bytes in it, such as those of a multipart part, as base64. */
export function toJsonValue(value: unknown): unknown {
  if (!someLeaf(value, (leaf) => isBytes(leaf))) return value;
  return mapLeaves(value, (leaf) => (isBytes(leaf) ? toBase64(leaf) : leaf));
}

/** The result as the CLI, MCP and REST hand it out: bytes become base64. */
export function toJsonResult(result: ResultFields): JsonResult {
  const body = toJsonValue(result.body);
  return isBytes(result.body) ? { ...result, body, body_encoding: 'base64' } : { ...result, body };
}
