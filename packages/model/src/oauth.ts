import type { SecurityScheme } from './generated/manifest.ts';

/** Whether a scheme's credential is an OAuth 2 token, as that of OpenID Connect is too. */
export const isOAuth = ({ type }: SecurityScheme): boolean => type === 'oauth2' || type === 'openIdConnect';
