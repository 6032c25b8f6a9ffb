import type { TokenSend } from '@oas/auth';
import { USER_AGENT } from '../request/headers.ts';
import type { Settings } from '../settings.ts';
import { Deadline } from './deadline.ts';
import { errorSetback, responseSetback, retryDelay, type Setback } from './retries.ts';

/** To hang up on a request that spends a token loses its replacement, so it outlasts a call with a short timeout. */
const SPENDING_TIMEOUT = 30_000;

/** Sends token requests, with a call's retries. Many calls may wait for one, so it has a deadline of its own. */
export function tokenSender(settings: Pick<Settings, 'send' | 'tls' | 'timeout' | 'retries'>): TokenSend {
  return async ({ idempotent, ...request }) => {
    const { timeout } = settings;
    const deadline = new Deadline(idempotent ? timeout : timeout && Math.max(timeout, SPENDING_TIMEOUT), undefined);
    const headers = { ...request.headers, 'user-agent': USER_AGENT };
    const tls = request.tls ? { ...settings.tls, ...request.tls } : settings.tls;
    for (let retries = 0; ; retries++) {
      const sending = settings.send({ ...request, headers, tls, timeout: deadline.claim() });
      const setback: Setback | undefined = await sending.then(
        (response) => responseSetback(response.status, response.headers),
        errorSetback,
      );
      const mayRepeat = setback && (idempotent || !setback.mayHaveTakenEffect);
      const delay = mayRepeat ? retryDelay(settings.retries, retries, setback) : undefined;
      if (delay === undefined || delay >= deadline.remaining()) return sending;
      await deadline.sleep(delay);
    }
  };
}
