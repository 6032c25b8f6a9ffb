import type { Environment } from '@oas/core';
import type { Attachment } from '../attachment.ts';
import { credentialInEnvironment } from '../credentials/environment.ts';
import type { Credential, TokenSend } from '../types.ts';
import type { AuthPart, Chosen, Scheme } from './scheme.ts';

/** Mutual TLS. Every authorizer presents a certificate that is set; this part is for a scheme that declares one. */
export const mutualTlsAuth: AuthPart = {
  kind: 'mutualTLS',
  isComplete: ({ cert }, _, { hasClientCertificate }) => Boolean(cert || hasClientCertificate),
  start: () => ({ attach: ({ credential }) => attachCertificate(credential) }),
};

/** One PEM text may hold both a certificate and its key; with none, the connection brings its own. */
function attachCertificate({ cert, key = cert, passphrase }: Credential): Attachment {
  if (!cert || !key) return { secrets: [] };
  return { tls: { cert, key, passphrase }, secrets: passphrase ? [key, passphrase] : [key] };
}

/**
 * Stands in for the `mutualTLS` scheme that a document lacks: before OpenAPI 3.1 there was none, and a gateway may ask
 * for a certificate of which the document knows nothing. It is in no alternative, so it goes with whichever is chosen.
 */
export function undeclaredCertificate(schemes: Map<string, Scheme>, envPrefix: string | undefined): Scheme | undefined {
  return [...schemes.values()].some(({ kind }) => kind === 'mutualTLS') ? undefined : standIn(envPrefix);
}

function standIn(envPrefix: string | undefined): Scheme {
  const env = envPrefix ? { cert: [`${envPrefix}_CLIENT_CERT`], key: [`${envPrefix}_CLIENT_KEY`] } : {};
  return {
    name: 'the client certificate',
    kind: 'mutualTLS',
    slot: 'tls',
    definition: { type: 'mutualTLS', env },
    part: mutualTlsAuth,
  };
}

/** What that scheme attaches, if its certificate is set and the call goes over TLS. */
export function attachUndeclared(
  scheme: Scheme | undefined,
  read: (scheme: Scheme) => Credential,
  baseUrl: string | undefined,
): Attachment[] {
  if (!scheme || baseUrl?.startsWith('http:')) return [];
  const credential = read(scheme);
  return credential.cert ? [attachCertificate(credential)] : [];
}

/** The certificate that a call presents, whether or not the document declares it. */
export function certificateAmong(chosen: Chosen[], others: Attachment[]): Attachment['tls'] {
  const declared = chosen.find(({ scheme }) => scheme.kind === 'mutualTLS');
  return (declared ? attachCertificate(declared.credential) : others.find(({ tls }) => tls))?.tls;
}

/** The certificate in the variables of an id, for a request that is not a call. */
export function certificateInEnvironment(envPrefix: string | undefined, env: Environment): Attachment['tls'] {
  return attachCertificate(credentialInEnvironment(standIn(envPrefix), env)).tls;
}

/** A certificate, and the URLs to whose origins it may be shown. */
export interface ApiCertificate {
  tls: NonNullable<Attachment['tls']>;
  urls: (string | undefined)[];
}

/**
 * A server that asks for a certificate asks at its token endpoint too. It is shown to the API's origin, and to that of
 * a token URL that the user gave. A document cannot send it anywhere else.
 */
export function presenting(
  send: TokenSend | undefined,
  certificate: ApiCertificate | undefined,
): TokenSend | undefined {
  if (!send || !certificate) return send;
  const origins = certificate.urls.flatMap((url) => (url && URL.canParse(url) ? new URL(url).origin : []));
  return (request) => send(origins.includes(request.origin) ? { ...request, tls: certificate.tls } : request);
}
