import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { oauthApi, scratchFolder } from '@oas/testkit';
import { expect } from 'vitest';
import { oas, start } from './cli.ts';
import { api as documentOf, operation } from './documents.ts';

/** A provider, the connector `connectors/demo` for it, and the variable that names a new store. */
export async function oauthProject({ flowsAt = (api) => api.flows } = {}) {
  const api = await oauthApi();
  const responses = { 200: { description: 'Who', content: { 'application/json': {} } } };
  const document = documentOf(
    { '/me': { get: operation('me', { responses }) } },
    {
      openapi: '3.2.0',
      security: [{ main: ['read'] }],
      components: { securitySchemes: { main: { type: 'oauth2', flows: flowsAt(api) } } },
    },
  );
  const cwd = scratchFolder({ 'api.json': document });
  expect((await oas(cwd, `generate api.json --id demo --wire --base-url ${api.origin}`)).code).toBe(0);
  const store = { OAS_STORE: join(cwd, 'store') };
  const call = (env = {}, flags = '') =>
    oas(cwd, `call connectors/demo me ${flags}`.trim(), { env: { ...store, ...env } });
  const user = (env) => call(env).then(({ stdout }) => JSON.parse(stdout).body?.user ?? stdout);
  return { api, cwd, store, call, user };
}

/** Starts `oas login`, and waits for the page that it names. */
export async function startLogin(cwd, args, env) {
  const child = start(cwd, ['login', 'connectors/demo', ...args], { env });
  const lines = [];
  const ended = once(child, 'close').then(([code]) => ({ code, stderr: lines.join('\n') }));
  const page = new Promise((resolve) => {
    createInterface(child.stderr).on(
      'line',
      (line) => lines.push(line) && line.startsWith('  http') && resolve(new URL(line)),
    );
  });
  return { page: await Promise.race([page, ended.then(({ stderr }) => expect.unreachable(stderr))]), ended };
}
