import { calculatePKCECodeChallenge, generateRandomCodeVerifier, generateRandomState } from 'oauth4webapi';
import { AuthError } from '../error.ts';
import { publicParametersOf } from '../oauth/grant.ts';
import type { AuthPlan } from '../types.ts';
import { type LoggedIn, type LoginOptions, openAccount } from './account.ts';
import { findProvider } from './provider.ts';

/** An authorization code flow that waits for its redirect. */
export interface BrowserLogin {
  /** The page for the user to open. */
  url: string;
  /** Whether the query of a request to the redirect URI answers this login. Any page can send the browser there. */
  isAnswer(query: URLSearchParams): boolean;
  /** Exchanges the answer's code for tokens, and stores them. */
  finish(query: URLSearchParams): Promise<LoggedIn>;
}

/** Starts the authorization code flow (RFC 6749 section 4.1) with PKCE (RFC 7636). */
export async function startBrowserLogin(
  plan: AuthPlan,
  options: LoginOptions,
  redirectUri: string,
): Promise<BrowserLogin> {
  const account = await openAccount(plan, options, 'authorizationCode');
  const { startUrl, issuer, scope, tokens } = await findProvider(account, options, 'authorizationCode');
  const state = generateRandomState();
  const verifier = generateRandomCodeVerifier();

  const url = new URL(startUrl);
  // OpenID Connect Core section 11: without consent, `offline_access` is ignored.
  if (scope.split(' ').includes('offline_access') && !url.searchParams.has('prompt'))
    url.searchParams.set('prompt', 'consent');
  const further = publicParametersOf(account.client);
  for (const [name] of further) url.searchParams.delete(name);
  for (const [name, value] of further) url.searchParams.append(name, value);
  const own = {
    response_type: 'code',
    client_id: account.client.clientId,
    redirect_uri: redirectUri,
    ...(scope && { scope }),
    state,
    code_challenge: await calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(own)) url.searchParams.set(name, value);

  const isAnswer = (query: URLSearchParams): boolean => query.get('state') === state;
  return {
    url: url.href,
    isAnswer,
    async finish(query) {
      // RFC 9207: a code from another provider must not be sent to this one.
      const isForeign = issuer !== undefined && (query.get('iss') ?? issuer) !== issuer;
      if (!isAnswer(query) || isForeign) throw failure('the answer is to another request, or from another provider');
      const code = query.get('code');
      const reason = [query.get('error'), query.get('error_description')].filter(Boolean).join(': ');
      if (!code) throw failure(`the provider answered ${reason || 'with no code'}`);
      const fields = { grant_type: 'authorization_code', code, redirect_uri: redirectUri, code_verifier: verifier };
      return account.save(await tokens.request(fields));
    },
  };
}

const failure = (reason: string): AuthError => new AuthError('token_request_failed', `the login failed: ${reason}`);
