import type { HttpResponse } from '@oas/egress';
import { isObject, messageOf, operationLabel } from '@oas/model';
import { decodeBody, isSequential, mediaKind } from '@oas/serialize';
import { summarize } from '../failure.ts';
import type { ActionPlan } from '../plan.ts';
import type { CallError, ResponseHeaders, ResultFields, ValidationError } from '../result.ts';
import { isOpaque } from '../schema-checker.ts';
import type { Expectation } from './match.ts';

/** The value of a header; the last one, if it came more than once. */
export function headerValue(headers: ResponseHeaders, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.at(-1) : value;
}

/** Whether a status is a 2xx. */
export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

/** Turns a complete response into a result, with no I/O. */
export function decode(plan: ActionPlan, { status, headers, body: bytes }: HttpResponse<Uint8Array>): ResultFields {
  const expectation = plan.matchResponse(status, headerValue(headers, 'content-type'));
  const result = resultOf(plan, status, headers, expectation);
  if (bytes.length === 0) return isEmptySequence(plan, status, expectation) ? { ...result, body: [] } : result;

  try {
    result.body = decodeBody(expectation.type, bytes, expectation.media, plan.schemas) ?? null;
  } catch (error) {
    result.body = decodeBody('text/plain', bytes);
    const message = `cannot be read as ${expectation.type}: ${messageOf(error)}`;
    return withDrift(plan, result, [{ in: 'response', path: '', message }]);
  }

  const { body } = result;
  if (plan.action.okFlag && isSuccess(status) && isObject(body) && body.ok === false) {
    const reason = typeof body.error === 'string' ? `: ${body.error}` : '';
    const message = `${operationLabel(plan.action)} answered ok: false${reason}`;
    return { ...result, outcome: 'business_error', error: { code: 'business_error', message } };
  }
  return withDrift(plan, result, mismatches(plan, expectation, body));
}

/** A run of no items has no bytes. Multipart content always has a boundary. */
function isEmptySequence({ action }: ActionPlan, status: number, { type, media }: Expectation): boolean {
  const hasContent = action.method !== 'HEAD' && status !== 204 && status !== 304 && media !== undefined;
  return hasContent && type !== undefined && isSequential(type) && mediaKind(type) !== 'multipart';
}

/** The result that the status alone gives, with no body yet. */
export function resultOf(
  plan: ActionPlan,
  status: number,
  headers: ResponseHeaders,
  { declared }: Expectation,
): ResultFields {
  const outcome = declared ? (isSuccess(status) ? 'ok' : 'http_error') : 'unexpected_status';
  const result: ResultFields = { outcome, status_code: status, headers, body: null, validation_errors: [] };
  if (outcome === 'ok') return result;
  const answer = `${operationLabel(plan.action)} answered ${status}`;
  result.error = { code: outcome, message: declared ? answer : `${answer}, which the document does not declare` };
  return result;
}

/** The explanation of a response that breaks its schema under `strict`. */
export function invalidResponse(errors: ValidationError[]): CallError {
  return { code: 'invalid_response', message: `the response breaks its schema: ${summarize(errors)}` };
}

function mismatches(
  { schemas }: ActionPlan,
  { type, media, place, wrongType }: Expectation,
  body: unknown,
): ValidationError[] {
  if (!media) return [];
  // In a declared type such as PDF or CSV we cannot see the data that the schema describes.
  const unread =
    body instanceof Uint8Array || (schemas.isWritten(media.schema, body) && isOpaque(type ?? 'text/plain'));
  if (unread && !wrongType) return [];
  const errors = schemas.checkContent(Array.isArray(body) ? schemas.forItems(type, media) : media, body, place);
  // A file is a file, also when its own type is JSON or text.
  if (errors.length === 0 || schemas.isBinary(media.schema)) return [];
  return wrongType ? [{ in: 'response', path: '', message: wrongType }] : errors;
}

/** Only `strict` changes the outcome: a write that is reported as failed gets repeated. */
function withDrift({ schemas }: ActionPlan, result: ResultFields, errors: ValidationError[]): ResultFields {
  result.validation_errors = errors;
  if (errors.length === 0 || schemas.mode !== 'strict' || result.outcome === 'unexpected_status') return result;
  return { ...result, outcome: 'validation_error', error: invalidResponse(errors) };
}
