import type { TokenSend } from '@oas/auth';
import { DEFAULT_HEADERS, type Send, type TlsOptions } from '@oas/egress';
import type { RetryOptions } from '../options.ts';
import { Deadline } from './deadline.ts';
import { retryDelay, type TransientFault, transientError, transientStatus } from './retries.ts';

/** To hang up on a request that spends a token loses its replacement, so it outlasts a call with a short timeout. */
const SPENDING_TIMEOUT = 30_000;

/** What token requests share with calls. */
export interface TokenSettings {
  send: Send;
  tls: TlsOptions | undefined;
  timeout: number;
  retries: Required<RetryOptions>;
}

/** Sends token requests, with a call's retries. Many calls may wait for one, so it has a deadline of its own. */
export function tokenSender(settings: TokenSettings): TokenSend {
  return async ({ idempotent, ...request }) => {
    const { timeout } = settings;
    const deadline = new Deadline(idempotent ? timeout : timeout && Math.max(timeout, SPENDING_TIMEOUT), undefined);
    const headers = { ...request.headers, 'user-agent': DEFAULT_HEADERS['user-agent'] };
    const tls = request.tls ? { ...settings.tls, ...request.tls } : settings.tls;
    for (let retries = 0; ; retries++) {
      const sending = settings.send({ ...request, headers, tls, timeout: deadline.claim() });
      const transient: TransientFault | undefined = await sending.then(
        (response) => transientStatus(response.status, response.headers),
        transientError,
      );
      const mayRepeat = transient && (idempotent || !transient.mayHaveTakenEffect);
      const delay = mayRepeat ? retryDelay(settings.retries, retries, transient) : undefined;
      if (delay === undefined || delay >= deadline.remaining()) return sending;
      await deadline.sleep(delay);
    }
  };
}
