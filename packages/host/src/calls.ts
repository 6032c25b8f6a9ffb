import type { Invoke } from '@oas/offer';
import type { LogFields } from './settings.ts';

/**
 * The one way from a binding to an API, for one request. It records the call in the `fields` of that request's log line,
 * and stops it when `signal` says that the caller has left.
 */
export function invokerFor(fields: LogFields, signal: AbortSignal): Invoke {
  return async (api, action, input, options) => {
    Object.assign(fields, { connector: api.manifest.id, action: action.name });
    const result = await api.call(action, input, { ...options, signal: options.signal ?? signal });
    Object.assign(fields, { outcome: result.outcome, upstream_status: result.status_code });
    return result;
  };
}
