import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isObject, type JsonObject } from '@oas/core';
import type { Result } from '@oas/runtime';
import { installOnDemand } from '../on-demand.ts';

/** A release that runs on Node 20. */
export const PRISM_VERSION = '5.14.2';

/** A mock of one document on 127.0.0.1. */
export interface PrismServer {
  origin: string;
  close(): Promise<void>;
}

const FOLDER = fileURLToPath(new URL('../../node_modules/.cache/prism/', import.meta.url));
const quiet = (): void => {};
const logger = { info: quiet, warn: quiet, error: quiet, debug: quiet, success: quiet, child: (): unknown => logger };

/**
 * Installs Prism on first use, outside the workspace's dependencies, and returns a function that starts it.
 * That runs what `prism mock` does, but in this process: a thousand start-ups would take many minutes.
 */
export function installPrism(): (document: JsonObject) => Promise<PrismServer> {
  installOnDemand(FOLDER, { '@stoplight/prism-cli': PRISM_VERSION }, ['--ignore-scripts']);
  const load = createRequire(FOLDER);
  const { getHttpOperationsFromSpec } = load('@stoplight/prism-http');
  const { createServer } = load('@stoplight/prism-http-server');
  const config = { validateRequest: true, checkSecurity: true, validateResponse: false, mock: { dynamic: false } };

  return async (document) => {
    const operations = await getHttpOperationsFromSpec(document);
    const server = createServer(operations, { cors: false, config, components: { logger } });
    return { origin: await server.listen(0, '127.0.0.1'), close: server.close };
  };
}

/** What Prism holds against a request, if anything. */
export function objectionIn({ status_code, headers, body, error }: Result): string | undefined {
  if (status_code === null) return `no answer: ${error?.message}`;
  const violations: { severity: string }[] = JSON.parse(String(headers['sl-violations'] ?? '[]'));
  const errors = violations.filter(({ severity }) => severity !== 'Warning');
  if (errors.length > 0) return JSON.stringify(errors);
  // A 500 means that it accepted the request, and then could not make up a response.
  const isRefusal = status_code >= 400 && status_code < 500 && headers['content-type'] === 'application/problem+json';
  return isRefusal && isObject(body) ? `${status_code} ${JSON.stringify(body.validation ?? body.detail)}` : undefined;
}
