import QuickLru from 'quick-lru';
import { hasLogin, loginOf, loginSecrets } from './basic.ts';
import { type Answer, answerTo } from './digest-answer.ts';
import type { Attacher, AuthPart } from './scheme.ts';

const MAX_SESSIONS = 1000;

/** Digest authentication (RFC 7616). The first call to an origin fetches a challenge, and later ones answer it unasked. */
export const digestAuth: AuthPart = { kind: 'digest', isComplete: hasLogin, start: () => ({ attach: createDigest() }) };

function createDigest(): Attacher['attach'] {
  const sessions = new QuickLru<string, Answer>({ maxSize: MAX_SESSIONS });

  return ({ scheme, credential }) => {
    const login = loginOf(scheme, credential);
    const secrets = loginSecrets(login);
    const sessionKey = (origin: string): string => `${origin} ${login.username}:${login.password}`;
    return {
      secrets,
      sign: (request) => sessions.get(sessionKey(request.origin))?.(request) ?? {},
      async renew({ origin, headers }) {
        const answer = answerTo(headers['www-authenticate'], login);
        if (!answer) return undefined;
        sessions.set(sessionKey(origin), answer);
        return { secrets, sign: (request) => (request.origin === origin ? answer(request) : {}) };
      },
    };
  };
}
