import { EgressError } from '@oas/egress';
import type { RetryOptions } from '../options.ts';
import { headerValue } from '../response/decode.ts';
import type { ResponseHeaders } from '../result.ts';

/** A fault that may pass. */
export interface Setback {
  /** Whether the server may have acted on the request all the same. */
  mayHaveTakenEffect: boolean;
  /** The wait that the server asks for, in milliseconds. */
  retryAfter?: number | undefined;
}

/** By status, whether the request may have taken effect. A 408 and a 429 say that it was not taken up. */
const PASSING_STATUSES = new Map([
  [408, false],
  [429, false],
  [502, true],
  [503, true],
  [504, true],
]);

const PASSING_FAULTS = new Set(['connection_failed', 'connection_lost', 'timeout']);

/** The setback that a response stands for, if any. */
export function responseSetback(status: number, headers: ResponseHeaders): Setback | undefined {
  const mayHaveTakenEffect = PASSING_STATUSES.get(status);
  return mayHaveTakenEffect === undefined ? undefined : { mayHaveTakenEffect, retryAfter: retryAfter(headers) };
}

/** The setback that an error of the transport stands for, if any. */
export function errorSetback(error: unknown): Setback | undefined {
  return error instanceof EgressError && PASSING_FAULTS.has(error.code)
    ? { mayHaveTakenEffect: error.sent }
    : undefined;
}

/** How long to wait after `retries` earlier retries, or undefined to give up. */
export function retryDelay(
  policy: Required<RetryOptions>,
  retries: number,
  { retryAfter = 0 }: Setback,
): number | undefined {
  if (retries >= policy.limit || retryAfter > policy.maxDelay) return undefined;
  const backoff = Math.min(policy.maxDelay, policy.delay * 2 ** retries);
  // Jitter also comes on top of the server's wait, or all who were refused together would return together.
  return Math.min(policy.maxDelay, retryAfter + backoff * (0.5 + Math.random() / 2));
}

/** RFC 9110 section 10.2.3: seconds, or a date. */
function retryAfter(headers: ResponseHeaders): number | undefined {
  const value = headerValue(headers, 'retry-after');
  if (!value) return undefined;
  const wait = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return wait > 0 ? wait : undefined;
}
