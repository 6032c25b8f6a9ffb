import { oauthApi, scratchFolder, testManifest } from '@oas/testkit';
import { onTestFinished } from 'vitest';
import { createConnector } from '../src/index.ts';

/** An OAuth scheme with the variables that the first release wrote into a manifest. */
export function oauthScheme(flows, stem = 'DEMO') {
  const client = {
    clientId: [`${stem}_CLIENT_ID`],
    clientSecret: [`${stem}_CLIENT_SECRET`],
    refreshToken: [`${stem}_REFRESH_TOKEN`],
  };
  return { type: 'oauth2', flows, env: { value: [`${stem}_ACCESS_TOKEN`], ...(!flows.implicit && client) } };
}

export const planOf = (main) => ({ schemes: { main }, defaultScheme: 'main', secrets: [] });

/** A provider and a store. Each client that `open` makes has nothing else in common with the others, like a new process. */
export async function withProvider(reply?) {
  const api = await oauthApi(reply);
  const folder = scratchFolder();
  const manifest = testManifest([{}], { auth: planOf(oauthScheme(api.flows)), trustedOrigins: [api.origin] });
  const optionsWith = (env, more) => ({ baseUrl: api.origin, env: { OAS_STORE: folder, ...env }, ...more });
  function open(env = {}, more = {}, changes = {}) {
    const connector = createConnector({ ...manifest, ...changes }, optionsWith(env, more));
    onTestFinished(connector.close);
    const run = (options?) => connector.call('run', {}, options);
    /** Who the API took the caller for, or else why it took them for nobody. */
    const user = (options?) => run(options).then(({ body, error }) => body?.user ?? error.message);
    return { connector, run, user };
  }
  return { api, folder, manifest, optionsWith, open };
}
