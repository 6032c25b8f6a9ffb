import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { OasError } from '@oas/core';
import { createToolbox, type ExposedApi } from '@oas/mcp';
import { print } from '../terminal/output.ts';
import { createAccess, urlHost } from './access.ts';
import { docsRoutes } from './docs.ts';
import { log } from './log.ts';
import { mcpRoute } from './mcp.ts';
import { openApiRoute } from './openapi.ts';
import { HOST_DEFAULTS, type HostFlags } from './options.ts';
import { restRoutes } from './rest.ts';
import { createHostServer } from './server.ts';

/** What the host serves, and what to warn of when it starts. */
export interface Hosted {
  mcp: ExposedApi[];
  rest: ExposedApi[];
  warnings: string[];
}

/** Serves until SIGTERM or SIGINT, then lets the calls in flight finish. */
export async function runHost({ mcp, rest, warnings }: Hosted, flags: HostFlags): Promise<void> {
  const settings = { ...HOST_DEFAULTS, ...flags };
  const givenToken = process.env.OAS_SERVER_TOKEN?.trim();
  if (/[^!-~]/.test(givenToken ?? '')) throw new OasError('usage', 'OAS_SERVER_TOKEN must be ASCII with no spaces');
  const token = givenToken || randomBytes(32).toString('base64url');

  const toolbox = createToolbox(mcp);
  const server = createHostServer(
    [['/mcp', mcpRoute(toolbox)], ['/openapi.json', openApiRoute(rest)], ...restRoutes(rest), ...docsRoutes()],
    createAccess(token, settings.host, settings.publicHost ?? []),
    settings,
  );
  const drain = drainer(server);
  const url = await listen(server, settings.host, settings.port);
  const stopped = stopSignal();

  // The token goes to standard output, so that the log holds no secret.
  if (!givenToken) await print(`OAS_SERVER_TOKEN=${token}\n`);
  const apis = [...new Set([...mcp, ...rest])];
  for (const message of warnings) log('warn', 'start', { message });
  for (const { manifest, notes } of apis) {
    log('info', 'connector', { connector: manifest.id, actions: manifest.actions.length });
    for (const message of notes()) log('warn', 'connector', { connector: manifest.id, message });
  }
  log('info', 'listening', { url, mcp: `${url}/mcp`, docs: `${url}/docs`, tools: toolbox.summary });

  log('info', 'draining', { signal: await stopped });
  await drain(settings.drainTimeout);
  await Promise.all(apis.map((api) => api.close()));
  log('info', 'stopped');
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.code;
    throw new OasError('cannot_listen', `cannot listen on ${urlHost(host)}:${port}: ${reason}`, {
      hint: 'choose another with --host and --port',
      cause,
    });
  });
  const address = server.address();
  return `http://${urlHost(host)}:${typeof address === 'object' ? address?.port : port}`;
}

/** After the first signal the handlers are gone, so a second one ends the process at once. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      process.off('SIGTERM', stop).off('SIGINT', stop);
      resolve(signal);
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
  });
}

/** Makes the function that closes the server, and waits so many seconds for the calls in flight. */
function drainer(server: Server): (seconds: number) => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  return async (seconds) => {
    const deadline = setTimeout(() => {
      log('warn', 'drain_timeout', { seconds });
      server.closeAllConnections();
    }, seconds * 1000);
    server.close();
    // Browsers and load balancers connect ahead of need, and Node does not count such a connection as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    await once(server, 'close');
    clearTimeout(deadline);
  };
}
