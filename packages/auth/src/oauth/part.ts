import { OasError } from '@oas/core';
import type { AuthPart } from '../schemes/scheme.ts';
import type { PlanAdjustments, SecurityScheme } from '../types.ts';
import { advising, offersLogin } from './advice.ts';
import { createOAuth } from './attach.ts';
import { tokenSourceOf } from './endpoint.ts';
import { addLogins } from './logins.ts';
import { oauthVariables } from './variables.ts';

/** OAuth 2 and OpenID Connect, with their stored tokens and logins. */
export const oauthAuth: AuthPart = {
  kind: 'oauth',
  isComplete: (credential, scheme) => Boolean(credential.value || tokenSourceOf(scheme, credential)),
  adjust: (scheme, { envPrefix, moved }, plan) => ({
    ...(moved && movedUrls(scheme, moved)),
    ...(envPrefix !== undefined && { env: oauthVariables(scheme, plan, envPrefix) }),
  }),
  offersLogin,
  start(options) {
    if (options.store && typeof options.store.lock !== 'function') {
      throw new OasError('usage', 'store must have the methods read and lock, as those of @oas/store do');
    }
    return {
      ...createOAuth(options),
      withLogins: (read, schemes, choose) => addLogins(read, schemes, choose, options),
      advise: advising,
    };
  },
};

function movedUrls(scheme: SecurityScheme, move: NonNullable<PlanAdjustments['moved']>): Partial<SecurityScheme> {
  const moved = (url: string | undefined) => url && move(url);
  const flows = Object.entries(scheme.flows ?? {}).map(([name, urls]) => [
    name,
    Object.fromEntries(Object.entries(urls).map(([field, url]) => [field, moved(url)])),
  ]);
  return {
    flows: Object.fromEntries(flows),
    openIdConnectUrl: moved(scheme.openIdConnectUrl),
    oauth2MetadataUrl: moved(scheme.oauth2MetadataUrl),
  };
}
