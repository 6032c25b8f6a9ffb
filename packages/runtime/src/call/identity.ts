import type { Authorization } from '@oas/auth';
import { isObject } from '@oas/model';
import type { PreparedRequest } from '../request/prepare.ts';
import type { ResultFields } from '../result.ts';
import type { CallContext } from './attempt.ts';

/** Whether the API refused a request's token, and so did not act on it. Slack says that in the body of a 200. */
export function refusesToken({ status_code: status, outcome, body }: ResultFields): boolean {
  return status === 401 || (outcome === 'business_error' && isObject(body) && body.error === 'token_expired');
}

/**
 * The request of a call that has credentials of its own. If those come to nothing, a credential among the
 * client's headers must not stand in for them.
 */
export function withoutOperator(
  request: PreparedRequest,
  auth: Authorization,
  { settings, plan }: CallContext,
): PreparedRequest {
  const { headers: operator, keyHeaders } = settings;
  if (!operator || auth.schemes.length > 0 || plan.action.security?.length === 0) return request;
  const isOperators = (name: string): boolean =>
    Object.hasOwn(operator, name) && (name === 'authorization' || keyHeaders.has(name));
  return {
    ...request,
    headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => !isOperators(name))),
  };
}
