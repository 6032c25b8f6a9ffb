import type { Action, Manifest } from '@oas/model';

/** `GET /p`, named `run`, with these fields changed. */
export function testAction(fields: Partial<Action> = {}): Action {
  const { name = 'run', method = 'GET' } = fields;
  return {
    name,
    methodName: name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
    toolName: `demo_${name}`,
    method,
    path: '/p',
    effect: method === 'GET' ? 'read' : 'write',
    parameters: [],
    responses: { '2XX': {} },
    ...fields,
  };
}

/** A manifest with the id `demo`, these actions, and these fields changed. */
export function testManifest(actions: Partial<Action>[] = [{}], fields: Partial<Manifest> = {}): Manifest {
  return {
    format_version: 1,
    id: 'demo',
    envPrefix: 'DEMO',
    api: { title: 'Demo', version: '1' },
    servers: [],
    trustedOrigins: [],
    auth: { schemes: {}, secrets: [] },
    actions: actions.map(testAction),
    webhooks: [],
    $defs: {},
    ...fields,
  };
}
