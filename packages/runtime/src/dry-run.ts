import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import type { Input } from '@oas/model';
import { Call } from './call/call.ts';
import { maskRequest } from './call/hooks.ts';
import { signedForShow } from './call/signing.ts';
import type { DryRun } from './connector-types.ts';
import { toBase64 } from './json-result.ts';
import type { CallOptions, WireRequest } from './options.ts';
import type { ActionPlan } from './plan.ts';
import { isStream } from './request/body.ts';
import type { ResultFields } from './result.ts';
import type { Settings } from './settings.ts';

/** The request of a call, masked. No hook runs, no token is obtained and no stream is consumed. */
export async function dryRun(
  settings: Settings,
  plan: ActionPlan,
  input: Input,
  options: CallOptions,
): Promise<DryRun | ResultFields> {
  const call = new Call(settings, plan, options, { offline: true });
  try {
    const prepared = call.prepare(input);
    const auth = await call.authorize();
    const unsigned = call.request(prepared, auth);
    const request = auth.signer ? await signedForShow(call, unsigned, auth.signer) : unsigned;
    const size = Number(request.headers['content-length']);
    if (isStream(request.body) && prepared.replayable && size <= settings.maxResponseBytes) {
      request.body = await buffer(request.body);
    }
    const { method, url, headers, body } = maskRequest(request, call.secrets.mask());
    return {
      method,
      url,
      headers,
      ...showBody(body),
      ...(call.warnings.length > 0 && { warnings: [...call.warnings] }),
    };
  } catch (error) {
    return call.failed(error);
  }
}

function showBody(body: WireRequest['body']): Pick<DryRun, 'body' | 'body_encoding'> {
  if (!(body instanceof Uint8Array)) return { body: typeof body === 'string' ? body : null };
  return isUtf8(body) ? { body: Buffer.from(body).toString() } : { body: toBase64(body), body_encoding: 'base64' };
}
