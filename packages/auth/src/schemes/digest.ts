import { Recent } from '../recent.ts';
import type { Credential } from '../types.ts';
import type { Attachment } from './attach.ts';
import type { Answer } from './digest-answer.ts';
import { loginOf, loginSecrets } from './login.ts';
import type { Scheme } from './scheme.ts';

const MAX_SESSIONS = 1000;

/** Digest authentication. The first call to an origin fetches a challenge, and later ones answer it unasked. */
export function createDigest(): (scheme: Scheme, credential: Credential) => Attachment {
  const sessions = new Recent<Answer>(MAX_SESSIONS);

  return (scheme, credential) => {
    const login = loginOf(scheme, credential);
    const secrets = loginSecrets(login);
    const sessionKey = (origin: string): string => `${origin} ${login.username}:${login.password}`;
    return {
      secrets,
      sign: (request) => sessions.get(sessionKey(request.origin))?.(request) ?? {},
      async renew({ origin, headers }) {
        const { answerTo } = await import('./digest-answer.ts');
        const answer = answerTo(headers['www-authenticate'], login);
        if (!answer) return undefined;
        sessions.set(sessionKey(origin), answer);
        return { secrets, sign: (request) => (request.origin === origin ? answer(request) : {}) };
      },
    };
  };
}
