import type { Authorization } from '@oas/auth';
import { isObject } from '@oas/core';
import type { Action } from '@oas/model';
import type { CallOptions } from '../options.ts';
import type { PreparedRequest } from '../request/prepare.ts';
import type { ResultFields } from '../result.ts';
import type { Settings } from '../settings.ts';

/** Whether the API refused a request's token, and so did not act on it. Slack says that in the body of a 200. */
export function refusesToken({ status_code: status, outcome, body }: ResultFields): boolean {
  return status === 401 || (outcome === 'business_error' && isObject(body) && body.error === 'token_expired');
}

/** Whether a call has credentials of its own, and they come to nothing. The client's must not then stand in for them. */
export const isNobody = (options: CallOptions, auth: Authorization, { security }: Action): boolean =>
  auth.schemes.length === 0 && 'credentials' in options && security?.length !== 0;

/** The request without the credentials among the client's headers. */
export function withoutClientKeys(
  request: PreparedRequest,
  { headers: client = {}, keyHeaders }: Settings,
): PreparedRequest {
  const isKey = (name: string): boolean =>
    Object.hasOwn(client, name) && (name === 'authorization' || keyHeaders.has(name));
  return { ...request, headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => !isKey(name))) };
}
