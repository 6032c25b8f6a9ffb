import { type MediaType, messageOf } from '@oas/model';
import { decodeBody, isRange, isSequential, mediaKind } from '@oas/serialize';
import type { ActionPlan } from '../plan.ts';
import type { ResultFields } from '../result.ts';
import { isOpaque } from '../schema-checker.ts';
import { isAskedFor, isDataDue } from './faults.ts';
import { judge } from './judge.ts';
import { type Content, mayHaveContent, type Reply } from './reply.ts';

/** Turns a complete response into a result, with no I/O. */
export function decode(plan: ActionPlan, reply: Reply, bytes: Uint8Array): ResultFields {
  return judge(plan, reply, read(plan, reply, bytes));
}

function read(plan: ActionPlan, reply: Reply, bytes: Uint8Array): Content {
  if (bytes.length === 0) return isEmptySequence(plan, reply) ? { state: 'read', body: [] } : { state: 'empty' };
  const { type, media } = reply.expectation;
  try {
    const body = readMislabelled(plan, reply, bytes, media) ?? decodeBody(type, bytes, media, plan.schemas) ?? null;
    return { state: 'read', body };
  } catch (error) {
    const reason = `cannot be read as ${type}: ${messageOf(error)}`;
    return { state: 'unreadable', body: decodeBody('text/plain', bytes), reason };
  }
}

/** Servers that set no type send their JSON as `text/html`, `text/plain` or `application/octet-stream`. */
function readMislabelled(plan: ActionPlan, reply: Reply, bytes: Uint8Array, media: MediaType | undefined): unknown {
  const { type, key = '', wrongType } = reply.expectation;
  if (type === undefined || !isOpaque(type) || !(wrongType || isRange(key))) return undefined;
  if (!(isRange(key) || mediaKind(key) === 'json') || !isDataDue(plan, reply) || isAskedFor(plan, reply))
    return undefined;
  try {
    const body = decodeBody('application/json', bytes, media, plan.schemas);
    return typeof body === 'object' ? body : undefined;
  } catch {
    return undefined;
  }
}

/** A run of no items has no bytes. Multipart content always has a boundary. */
function isEmptySequence(plan: ActionPlan, reply: Reply): boolean {
  const { type, media } = reply.expectation;
  if (!mayHaveContent(plan, reply) || media === undefined || type === undefined) return false;
  return isSequential(type) && mediaKind(type) !== 'multipart';
}

export { headerValue } from './reply.ts';
