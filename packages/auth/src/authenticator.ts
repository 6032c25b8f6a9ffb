import { hintFor, unusedCredentials } from './advice.ts';
import { alternativesFor, type Chosen, choose } from './choose.ts';
import { combine } from './combine.ts';
import { credentialInEnvironment } from './credentials/environment.ts';
import { createSorter } from './credentials/given.ts';
import { AuthError } from './error.ts';
import { createOAuth } from './oauth/attach.ts';
import {
  type Attachment,
  attachApiKey,
  attachBasic,
  attachBearer,
  attachCertificate,
  attachSupplied,
} from './schemes/attach.ts';
import { attachUndeclared, undeclaredCertificate } from './schemes/certificate.ts';
import { createDigest } from './schemes/digest.ts';
import { isComplete, type Kind, type Scheme, schemesOf } from './schemes/scheme.ts';
import { attachSigV4 } from './sigv4/attach.ts';
import type {
  AuthCall,
  Authenticator,
  AuthOptions,
  Authorization,
  AuthPlan,
  Credential,
  CredentialSource,
  Credentials,
  Security,
} from './types.ts';

type Attach = (
  scheme: Scheme,
  credential: Credential,
  scopes: readonly string[],
  call: AuthCall,
) => Attachment | Promise<Attachment>;

const ANONYMOUS = combine([], []);

/**
 * Makes the authenticator for one API. A call takes its credentials from one source alone: its own, else the
 * authenticator's, else the environment. So a tenant who lacks one never borrows another's.
 */
export function createAuthenticator(plan: AuthPlan, options: AuthOptions = {}): Authenticator {
  const { env = process.env } = options;
  const schemes = schemesOf(plan);
  const certificate = undeclaredCertificate(schemes, options.envPrefix);
  const sortByScheme = createSorter(plan, schemes, certificate);
  const attachers: Record<Kind, Attach> = {
    apiKey: attachApiKey,
    bearer: attachBearer,
    basic: attachBasic,
    digest: createDigest(),
    http: attachSupplied,
    oauth: createOAuth(options),
    mutualTLS: attachCertificate,
    sigv4: attachSigV4,
  };

  function reader(given: Credentials | undefined): (scheme: Scheme) => Credential {
    if (given === undefined) return (scheme) => credentialInEnvironment(scheme, env);
    const sorted = sortByScheme(given ?? {});
    return (scheme) => sorted.get(scheme) ?? {};
  }

  function chooseWith(read: (scheme: Scheme) => Credential, alternatives: Security): Chosen[] {
    return choose(alternatives, schemes, (scheme) => {
      const credential = read(scheme);
      return isComplete(scheme, credential, options) ? credential : undefined;
    });
  }

  function attach(
    read: (scheme: Scheme) => Credential,
    alternatives: Security,
    call: AuthCall,
  ): Authorization | Promise<Authorization> {
    const chosen = chooseWith(read, alternatives);
    const undeclared = attachUndeclared(certificate, read, call.baseUrl ?? options.baseUrl);
    if (chosen.length + undeclared.length === 0) return ANONYMOUS;
    const names = chosen.map(({ scheme }) => scheme.name);
    // OAuth goes last, so that no other scheme can throw while its request is under way.
    if (chosen.length > 1) chosen.sort((a, b) => Number(a.scheme.kind === 'oauth') - Number(b.scheme.kind === 'oauth'));
    const parts = chosen.map(({ scheme, credential, scopes }) =>
      attachers[scheme.kind](scheme, credential, scopes, call),
    );
    if (parts.every(isReady)) return combine(names, [...undeclared, ...parts]);
    return Promise.all(parts).then((attachments) => combine(names, [...undeclared, ...attachments]));
  }

  const sourceFor = ({ credentials }: AuthCall) => (credentials === undefined ? options.credentials : credentials);

  return {
    authorize(call = {}) {
      const alternatives = alternativesFor(plan, call.security);
      const source = sourceFor(call);
      if (typeof source !== 'function') return attach(reader(source), alternatives, call);
      if (call.security?.length === 0) return ANONYMOUS;
      return ask(source, call).then((given) => attach(reader(given), alternatives, call));
    },

    hint(call, used) {
      const fromEnvironment = sourceFor(call) === undefined;
      return hintFor(alternativesFor(plan, call.security), schemes, used.schemes, fromEnvironment);
    },

    warnings(operations) {
      const { credentials, envPrefix } = options;
      if (typeof credentials === 'function') return [];
      const read = reader(credentials);
      const distinct = new Map([...operations].map(({ security }) => [JSON.stringify(security), security]));
      const requirements = [...distinct.values()].map((security) => alternativesFor(plan, security));
      const used = requirements.flatMap((alternatives) => chooseWith(read, alternatives));
      return unusedCredentials({ schemes, read, used, env: credentials === undefined ? env : {}, envPrefix });
    },
  };
}

const isReady = (part: Attachment | Promise<Attachment>): part is Attachment => !(part instanceof Promise);

async function ask(source: Exclude<CredentialSource, Credentials>, { action }: AuthCall): Promise<Credentials> {
  try {
    return (await source({ action })) ?? {};
  } catch (cause) {
    // Its message is the caller's text, and may hold a secret that we know nothing of.
    throw new AuthError('credentials_unavailable', 'the credentials function failed', { cause });
  }
}
