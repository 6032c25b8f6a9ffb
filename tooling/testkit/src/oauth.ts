import { createHash, randomUUID } from 'node:crypto';
import { type Loopback, loopback } from './servers.ts';

/** An API with its authorization server. Every token that it issues holds the word `canary`. */
export interface OAuthApi extends Loopback {
  /** The flows of a Security Scheme Object. */
  flows: Record<string, object>;
  /** The first refresh token of a new grant by this user. */
  grant(user: string): string;
  /** The forms that were posted to `/token`. */
  tokenRequests: Record<string, string>[];
  /** Makes the API reject every access token so far. */
  expire(): void;
  /** Runs after a token request has had its effect, and before it is answered. */
  beforeReply: () => unknown;
}

/**
 * Starts a strict provider: a refresh token works once, and the grant is revoked if it comes back. `/authorize` lets
 * `ann` in with no question. Any other path answers `{ user, authorization }`, or a 401.
 */
export async function oauthApi(reply: Record<string, unknown> = {}): Promise<OAuthApi> {
  const users = new Map<string, string>();
  const grants = new Map<string, { user: string; latest: string | undefined }>();
  const challenges = new Map<string, string | null>();
  const tokenRequests: OAuthApi['tokenRequests'] = [];

  function nextOf(grant: { user: string; latest: string | undefined }): string {
    grant.latest = `canary-refresh-${randomUUID()}`;
    grants.set(grant.latest, grant);
    return grant.latest;
  }
  const grant = (user: string): string => nextOf({ user, latest: undefined });

  function tokensOf(user: string, refreshToken?: string): [number, object] {
    const token = `canary-access-${randomUUID()}`;
    users.set(`Bearer ${token}`, user);
    return [
      200,
      { access_token: token, token_type: 'Bearer', expires_in: 3600, refresh_token: refreshToken, ...reply },
    ];
  }

  function issue(form: Record<string, string>): [number, object] {
    const { grant_type: type, refresh_token: given = '', code = '', code_verifier: verifier = '' } = form;
    if (type === 'client_credentials') return tokensOf('application');
    const challenge = createHash('sha256').update(verifier).digest('base64url');
    if (challenges.get(code) === challenge && challenges.delete(code)) return tokensOf('ann', grant('ann'));
    const known = grants.get(given);
    if (known?.latest === given) return tokensOf(known.user, nextOf(known));
    if (known) known.latest = undefined;
    return [400, { error: 'invalid_grant', error_description: `cannot grant ${JSON.stringify(form)}` }];
  }

  const server = await loopback(async ({ url, headers: { authorization = '' }, body }, response) => {
    const { pathname, searchParams: query } = new URL(url, server.origin);
    const answer = (status: number, value: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (pathname === '/authorize') {
      const code = `canary-code-${randomUUID()}`;
      challenges.set(code, query.get('code_challenge'));
      const location = `${query.get('redirect_uri')}?code=${code}&state=${query.get('state')}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname !== '/token')
      return answer(users.has(authorization) ? 200 : 401, { user: users.get(authorization), authorization });
    const form = Object.fromEntries(new URLSearchParams(String(body)));
    tokenRequests.push(form);
    const issued = issue(form);
    await api.beforeReply();
    return answer(...issued);
  });

  const { origin } = server;
  const flows = {
    authorizationCode: { authorizationUrl: `${origin}/authorize`, tokenUrl: `${origin}/token`, scopes: {} },
  };
  const api: OAuthApi = { ...server, flows, grant, tokenRequests, expire: () => users.clear(), beforeReply() {} };
  return api;
}
