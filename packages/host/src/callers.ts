import { createHash, timingSafeEqual } from 'node:crypto';
import { OasError, optionLabel } from '@oas/core';
import { Refusal, type Route } from './exchange.ts';
import type { HostSettings } from './settings.ts';

/** Who sent a request. The operator is whoever has the host's token. */
export type Caller = 'operator' | 'stranger';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Makes the function that tells the caller from an `Authorization` header. */
export function createIdentifier({ token, optionLabels }: HostSettings): (authorization?: string) => Caller {
  const option = optionLabel('token', optionLabels);
  if (!token) throw new OasError('usage', `${option} is required`);
  if (/[^!-~]/.test(token)) throw new OasError('usage', `${option} must be ASCII with no spaces`);
  const expected = digest(token);

  return (authorization = '') => {
    const [, given = ''] = /^bearer +(\S+)$/i.exec(authorization) ?? [];
    return timingSafeEqual(digest(given), expected) ? 'operator' : 'stranger';
  };
}

/** Throws a `Refusal` unless the caller may use the route. A stranger does not learn whether there is one. */
export function authorise(caller: Caller, route: Route | undefined): void {
  if (caller === 'operator' || route?.open) return;
  throw new Refusal(401, 'unauthorized', "send the server's token as Authorization: Bearer <token>", {
    'www-authenticate': 'Bearer',
  });
}
