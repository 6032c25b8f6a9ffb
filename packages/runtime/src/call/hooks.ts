import { isBytes, messageOf, setOwn } from '@oas/core';
import type { HttpRequest } from '@oas/egress';
import { CallFailure } from '../failure.ts';
import type { HookContext, Hooks, WireRequest } from '../options.ts';
import { type Headers, headerFault, TRANSPORT_HEADERS } from '../request/headers.ts';
import type { ResultFields } from '../result.ts';
import type { Mask } from '../secrets/mask.ts';
import { maskForLog } from '../secrets/results.ts';

/** The request as it may be shown. */
export function maskRequest(
  { method, origin, path, headers, body }: Omit<HttpRequest, 'stream'>,
  mask: Mask,
): WireRequest {
  return {
    method,
    url: origin + mask.text(path),
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, mask.field(name, value)])),
    // A stream can be read only once, and that is the transport's.
    body: typeof body === 'string' ? mask.text(body) : isBytes(body) ? mask.bytes(body) : undefined,
  };
}

/** Runs `beforeRequest` on a masked copy, and takes over the headers that it sets. Credentials stay as they are. */
export async function runBeforeRequest(
  hooks: Hooks,
  request: HttpRequest,
  context: HookContext,
  mask: Mask,
): Promise<void> {
  const shown = maskRequest(request, mask);
  const masked = Object.keys(shown.headers).filter((name) => shown.headers[name] !== request.headers[name]);
  await guarded('beforeRequest', () => hooks.beforeRequest?.(shown, context));
  request.headers = adopt('beforeRequest', shown.headers, request.headers, masked);
}

/** Runs `sign` on the real request, and takes over its headers and its URL. */
export async function runSign(hooks: Hooks, request: HttpRequest, context: HookContext): Promise<void> {
  const { method, origin, path, headers, body } = request;
  const signed: WireRequest = { method, url: origin + path, headers: { ...headers }, body };
  await guarded('sign', () => hooks.sign?.(signed, context));
  if (!signed.url.startsWith(`${origin}/`))
    throw new CallFailure('hook_failed', 'the sign hook cannot change the origin');
  request.path = signed.url.slice(origin.length);
  request.headers = adopt('sign', signed.headers, headers, []);
  request.hasCredentials = true;
}

/** Runs `afterResponse` on a masked copy. */
export function runAfterResponse(
  hooks: Hooks,
  result: ResultFields,
  context: HookContext & { duration: number },
  mask: Mask,
): Promise<void> {
  return guarded('afterResponse', () => hooks.afterResponse?.(maskForLog(result, mask), context));
}

async function guarded(hook: string, run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    throw new CallFailure('hook_failed', `the ${hook} hook failed: ${messageOf(error)}`);
  }
}

/** The headers that a hook left behind, but with the `fixed` ones and the transport's own as they were. */
function adopt(hook: string, changed: Headers, original: Headers, fixed: string[]): Headers {
  const headers: Headers = {};
  for (const [name, value] of Object.entries(changed)) {
    const fault = headerFault(name, value);
    if (fault) throw new CallFailure('hook_failed', `the header ${name} of the ${hook} hook ${fault}`);
    setOwn(headers, name.toLowerCase(), value);
  }
  for (const name of [...fixed, ...TRANSPORT_HEADERS]) {
    const value = original[name];
    if (value === undefined) delete headers[name];
    else setOwn(headers, name, value);
  }
  return headers;
}
