import { oauthAuth } from './oauth/part.ts';
import { basicAuth } from './schemes/basic.ts';
import { mutualTlsAuth } from './schemes/certificate.ts';
import { digestAuth } from './schemes/digest.ts';
import { type AuthPart, type Kind, kindOf } from './schemes/scheme.ts';
import { apiKeyAuth, bearerAuth, httpAuth } from './schemes/tokens.ts';
import { sigV4Auth } from './sigv4/attach.ts';
import type { AuthPlan } from './types.ts';

/** The part for every kind of scheme. */
export const AUTH_PARTS: readonly AuthPart[] = [
  apiKeyAuth,
  bearerAuth,
  basicAuth,
  digestAuth,
  httpAuth,
  oauthAuth,
  mutualTlsAuth,
  sigV4Auth,
];

const EXPORT_NAMES = {
  apiKey: 'apiKeyAuth',
  bearer: 'bearerAuth',
  basic: 'basicAuth',
  digest: 'digestAuth',
  http: 'httpAuth',
  oauth: 'oauthAuth',
  mutualTLS: 'mutualTlsAuth',
  sigv4: 'sigV4Auth',
} as const satisfies Record<Kind, string>;

/** The name under which this package exports a part. */
export type AuthPartName = (typeof EXPORT_NAMES)[Kind];

/** The parts that a plan needs, for generated code to import. */
export const authPartsOf = ({ schemes }: AuthPlan): AuthPartName[] => [
  ...new Set(Object.values(schemes).map((scheme) => EXPORT_NAMES[kindOf(scheme)])),
];
