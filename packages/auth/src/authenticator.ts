import { hintFor, unusedCredentials } from './advice.ts';
import { alternativesFor, type Chosen, choose } from './choose.ts';
import { combine } from './combine.ts';
import { credentialInEnvironment } from './credentials/environment.ts';
import { createSorter } from './credentials/given.ts';
import { ask, type Reader, remembering, sourceOf } from './credentials/source.ts';
import { advising } from './oauth/advice.ts';
import { createOAuth } from './oauth/attach.ts';
import { addLogins } from './oauth/logins.ts';
import {
  type Attachment,
  attachApiKey,
  attachBasic,
  attachBearer,
  attachCertificate,
  attachSupplied,
} from './schemes/attach.ts';
import { attachUndeclared, certificateAmong, undeclaredCertificate } from './schemes/certificate.ts';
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
  Credentials,
  Security,
} from './types.ts';

type Attach = (
  scheme: Scheme,
  credential: Credential,
  scopes: readonly string[],
  call: AuthCall,
  tls: Authorization['tls'],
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
  const oauth = createOAuth(options);
  const oauthSchemes = [...schemes.values()].filter(({ kind }) => kind === 'oauth');
  const oauthIn = (alternatives: Security): Scheme[] =>
    oauthSchemes.filter(({ name }) => alternatives.some((requirement) => Object.hasOwn(requirement, name)));
  const attachers: Record<Kind, Attach> = {
    apiKey: attachApiKey,
    bearer: attachBearer,
    basic: attachBasic,
    digest: createDigest(),
    http: attachSupplied,
    oauth: oauth.attach,
    mutualTLS: attachCertificate,
    sigv4: attachSigV4,
  };

  function reader(given: Credentials | undefined): Reader {
    if (given === undefined) return (scheme) => credentialInEnvironment(scheme, env);
    const sorted = sortByScheme(given);
    return (scheme) => sorted.get(scheme) ?? {};
  }

  function chooseWith(read: Reader, alternatives: Security): Chosen[] {
    return choose(alternatives, schemes, (scheme) => {
      const credential = read(scheme);
      return isComplete(scheme, credential, options) ? credential : undefined;
    });
  }

  const hasAny = (read: Reader): boolean =>
    [...schemes.values()].some((scheme) => Object.values(read(scheme)).some(Boolean));

  function attach(read: Reader, alternatives: Security, call: AuthCall): Authorization | Promise<Authorization> {
    // The connection's certificate is the operator's, and does not stand in for a tenant who has nothing.
    const isNobody = options.hasClientCertificate && 'credentials' in call && !hasAny(read);
    const chosen = isNobody ? [] : chooseWith(read, alternatives);
    const others = attachUndeclared(certificate, read, call.baseUrl ?? options.baseUrl);
    if (oauthSchemes.length > 0) others.push(advising(oauthIn(alternatives), read, chosen, !sourceOf(options, call)));
    if (chosen.length + others.length === 0) return ANONYMOUS;
    const names = chosen.map(({ scheme }) => scheme.name);
    // OAuth goes last, so that no other scheme can throw while its request is under way.
    if (chosen.length > 1) chosen.sort((a, b) => Number(a.scheme.kind === 'oauth') - Number(b.scheme.kind === 'oauth'));
    const tls = certificateAmong(chosen, others);
    const parts = chosen.map(({ scheme, credential, scopes }) =>
      attachers[scheme.kind](scheme, credential, scopes, call, tls),
    );
    if (parts.every(isReady)) return combine(names, [...others, ...parts]);
    return Promise.all(parts).then((attachments) => combine(names, [...others, ...attachments]));
  }

  return {
    authorize(call = {}) {
      const alternatives = alternativesFor(plan, call.security);
      const source = sourceOf(options, call);
      if (typeof source === 'function') {
        if (call.security?.length === 0) return ANONYMOUS;
        return ask(source, call).then((given) => attach(reader(given), alternatives, call));
      }
      // A login is the operator's, like the variables, so credentials in code never meet one.
      if (source || oauthSchemes.length === 0) return attach(reader(source), alternatives, call);
      const read = remembering(reader(source));
      const withLogins = addLogins(read, oauthIn(alternatives), (each) => chooseWith(each, alternatives), options);
      return withLogins
        ? withLogins.then((each) => attach(each, alternatives, call))
        : attach(read, alternatives, call);
    },

    hint(call, used) {
      const fromEnvironment = !sourceOf(options, call);
      return used.advice?.() ?? hintFor(alternativesFor(plan, call.security), schemes, used.schemes, fromEnvironment);
    },

    warnings(operations) {
      const source = sourceOf(options);
      if (typeof source === 'function') return [];
      const read = reader(source);
      const distinct = new Map([...operations].map(({ security }) => [JSON.stringify(security), security]));
      const requirements = [...distinct.values()].map((security) => alternativesFor(plan, security));
      const used = requirements.flatMap((alternatives) => chooseWith(read, alternatives));
      return unusedCredentials({ schemes, read, used, env: source ? {} : env, envPrefix: options.envPrefix });
    },

    settled: oauth.settled,
  };
}

const isReady = (part: Attachment | Promise<Attachment>): part is Attachment => !(part instanceof Promise);
