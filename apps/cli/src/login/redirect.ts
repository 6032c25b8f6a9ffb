import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import type { BrowserLogin, LoggedIn } from '@oas/auth/login';
import { OasError } from '@oas/core';

/** A server on this machine that the provider sends the browser back to (RFC 8252 section 7.3). */
export interface Redirect {
  uri: string;
  /** Waits for the answer to this login, finishes it, and tells the browser how it went. */
  receive(login: BrowserLogin): Promise<LoggedIn>;
  close(): void;
}

/** By host name, the address to listen on. */
const LOOPBACK = new Map([
  ['127.0.0.1', '127.0.0.1'],
  ['localhost', '127.0.0.1'],
  ['[::1]', '::1'],
]);

const PATIENCE_MINUTES = 10;

/** Listens at a redirect URI. The port 0 stands for any that is free. */
export async function listenForRedirect(given = 'http://127.0.0.1:0/callback'): Promise<Redirect> {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  const host = url?.protocol === 'http:' ? LOOPBACK.get(url.hostname) : undefined;
  if (!url || !host) {
    throw new OasError('usage', '--redirect-uri must be an http URL on this machine', {
      hint: 'write it like http://127.0.0.1:8765/callback or http://localhost:8765/callback',
    });
  }
  const server = createServer();
  await once(server.listen(Number(url.port || 80), host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new OasError('cannot_listen', `cannot listen on ${url.host}: ${cause.code}`, {
      hint: 'choose another port with --redirect-uri',
      cause,
    });
  });
  const address = server.address();

  function answerTo(login: BrowserLogin): Promise<[URLSearchParams, ServerResponse]> {
    return new Promise((resolve, reject) => {
      server.on('request', ({ url: target = '' }, response) => {
        const query = new URLSearchParams(target.replace(/^[^?]*/, ''));
        if (login.isAnswer(query)) resolve([query, response]);
        else void show(response, 400, 'This is not the answer that oas is waiting for.');
      });
      const hint = 'on a machine with no browser, use --device';
      const giveUp = () =>
        reject(new OasError('timeout', `nobody logged in within ${PATIENCE_MINUTES} minutes`, { hint }));
      setTimeout(giveUp, PATIENCE_MINUTES * 60_000).unref();
    });
  }

  return {
    // Providers compare the text, so it is not normalised.
    uri: url.port === '0' && typeof address === 'object' ? given.replace(/:0+(?=[/?]|$)/, `:${address?.port}`) : given,
    async receive(login) {
      const [query, response] = await answerTo(login);
      const loggedIn = await login.finish(query).catch(async (error: unknown) => {
        await show(response, 400, 'The login failed. The terminal says why.');
        throw error;
      });
      await show(response, 200, 'You are logged in, and can close this page.');
      return loggedIn;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** Resolves when the page is sent, or the browser has left. */
function show(response: ServerResponse, status: number, text: string): Promise<void> {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
  return finished(response.end(`${text}\n`)).catch(() => {});
}
