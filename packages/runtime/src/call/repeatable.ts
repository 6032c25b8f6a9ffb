import { valueAt } from '@oas/core';
import type { Input } from '@oas/model';
import { isBranch } from '../map-leaves.ts';
import type { ActionPlan } from '../plan.ts';
import type { PreparedRequest } from '../request/prepare.ts';

/** `If-Match`, `x-goog-if-generation-match`, `ifGenerationMatch`, `if_seq_no`, and WebDAV's `If`. */
const IF = /(^|[-_])[iI]f($|[-_A-Z])/;

/** A name under which a PUT says which state of the resource it means to replace, or that none may exist. */
const EXPECTED_STATE =
  /^(x-|@odata\.|[_@])?((expected|prev(ious)?|current|base|parent|lock|resource|row)[-_]?)?(etag|sha|rev(ision)?|version|cas|exist|overwrite|op_type)$/i;

/**
 * Whether a request may be sent again although it may have taken effect: a read, a PUT with no condition, or a write
 * with an idempotency key. A second DELETE may remove what another has just made, and a second conditional PUT fails
 * against the work of the first.
 */
export function isRepeatable(plan: ActionPlan, { method, headers }: PreparedRequest, input: Input): boolean {
  if (plan.effect === 'read' || headers[plan.idempotencyHeader]) return true;
  if (method !== 'PUT') return false;
  const parts = [headers, input.query, input.querystring, input.body, valueAt(input.body, ['metadata'])];
  return !parts.some((part) => isBranch(part) && Object.keys(part).some(isCondition));
}

const isCondition = (name: string): boolean => IF.test(name) || EXPECTED_STATE.test(name);

/** What the error of a write adds when nothing shows whether the API acted on it. */
export const MAY_HAVE_HAPPENED = 'the write may have happened: check before you send it again';
