import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../src/index.ts';
import { createMask } from '../src/secrets/mask.ts';
import { answer, authOf, bearer, collect, inTurn, json, jsonOf, type Reply, reset, setup, stall } from './setup.ts';

const CANARY = 'canary/7f3a+e91=';
const base64 = (text: string) => Buffer.from(text).toString('base64');

function expectNoCanary(shown: unknown) {
  const text = inspect(shown, { depth: null, maxStringLength: null });
  for (const form of ['7f3a', base64(CANARY), base64(`ann:${CANARY}`)]) expect(text).not.toContain(form);
}

const echoOf = ({ url, headers }) => `${url} ${JSON.stringify(headers)} ${base64(CANARY)}`;
const echo =
  (make: (text: string) => Reply): Reply =>
  (request, response) =>
    make(echoOf(request))(request, response);

const replies: Record<string, Reply> = {
  'an echo': echo((text) => json(200, { text }, { link: text })),
  'a business error': echo((text) => json(200, { ok: false, error: text })),
  'a 401': echo((text) => json(401, text, { 'www-authenticate': `Bearer error="${text}"` })),
  'an undeclared status': echo((text) => answer(500, 'text/plain', text)),
  'malformed JSON': echo((text) => answer(200, 'application/json', `{${text}`)),
  'a strange media type': echo((text) => answer(200, `text/x; echo=${text}`, 'x')),
  'a redirect loop': (request, response) => answer(302, undefined, '', { location: request.url })(request, response),
  'a malformed response': (request, response) => response.socket?.end(`HTTP/1.1 ${echoOf(request)}\r\n\r\n`),
  'a reset': reset,
  'a stall': stall,
};

const env = { DEMO_KEY: CANARY };
describe.each([
  ['a query key', authOf({ in: 'query', name: 'key' }), { env }],
  ['a header key', authOf({ in: 'header', name: 'X-Key' }), { env }],
  ['a cookie key', authOf({ in: 'cookie', name: 'key' }), { env }],
  ['a bearer token', bearer, { env }],
  ['a password', authOf({ type: 'http', scheme: 'basic' }), { env: { DEMO_KEY: `ann:${CANARY}` } }],
  ["an operator's header", bearer, { headers: { Authorization: `token ${CANARY}` } }],
])('%s', (_, auth, credentials) => {
  const action = { okFlag: true, responses: { 200: jsonOf({ type: 'object', additionalProperties: false }), 401: {} } };

  test.each(Object.keys(replies))('stays out of errors, hooks and redacted results after %s', async (name) => {
    for (const redact of [false, true]) {
      const logged: unknown[] = [];
      const hooks = { beforeRequest: (seen) => logged.push(seen), afterResponse: (seen) => logged.push(seen) };
      const timeout = name === 'a stall' ? 20 : 0;
      const options = { ...credentials, hooks, redact, timeout, followRedirects: true, validate: 'strict' as const };
      const { run } = await setup({ action, manifest: { auth }, options, reply: replies[name] });
      const result = await run();
      expect(result.outcome).not.toBe('ok');
      const thrown = await Promise.resolve(result)
        .then(unwrap)
        .catch((error) => error);
      expectNoCanary([logged, thrown, redact ? result : [result.error, result.validation_errors]]);
    }
  });

  test('is masked in a dry run', async () => {
    const { connector, requests } = await setup({ manifest: { auth }, options: credentials });
    const request = await connector.dryRun('run');
    expect(JSON.stringify(request)).toContain('***oas-masked-secret***');
    expectNoCanary(request);
    expect(requests).toEqual([]);
  });
});

describe('with redact', () => {
  const arrangement = { manifest: { auth: authOf({ in: 'query', name: 'key' }) }, options: { env, redact: true } };

  test.each(['pages', 'items'] as const)('%s are masked, while the pager follows the link as it came', async (kind) => {
    const link = `</p?cursor=${encodeURIComponent(CANARY)}>; rel="next"`;
    const { run, requests } = await setup({
      ...arrangement,
      reply: inTurn(json(200, [CANARY], { link }), json(200, [CANARY])),
    });
    const all = await collect(run[kind]());
    expect(all).toHaveLength(2);
    expectNoCanary(all);
    expect(requests[1].url).toContain(`cursor=${encodeURIComponent(CANARY)}`);
  });

  test('streamed items are masked', async () => {
    const { run } = await setup({ ...arrangement, reply: answer(200, 'application/jsonl', `"a ${CANARY}"\n`) });
    expect(await collect((await run.stream()).body)).toEqual(['a ***oas-masked-secret***']);
  });
});

test('a credential that is given as input is masked in a dry run', async () => {
  const body = { content: { 'application/x-www-form-urlencoded': {} }, credentialFields: ['token'] };
  const { connector } = await setup({ action: { method: 'POST', body } });
  expect(await connector.dryRun('run', { body: { token: CANARY, a: 1 } })).toMatchObject({
    body: 'token=***oas-masked-secret***&a=1',
  });
});

test('a header that a scheme names is masked whoever gives it', async () => {
  const manifest = { auth: authOf({ in: 'header', name: 'X-Subscription' }) };
  const headers = { 'x-SUBSCRIPTION': CANARY };
  const operators = await (await setup({ manifest, options: { headers } })).connector.dryRun('run');
  const callers = await (await setup({ manifest })).connector.dryRun('run', {}, { headers });
  expect([operators, callers]).toMatchObject(
    Array(2).fill({ headers: { 'x-subscription': '***oas-masked-secret***' } }),
  );
});

test('a credential that is set is masked also where it is not sent', async () => {
  const options = { env, redact: true };
  const { run } = await setup({
    action: { security: [] },
    manifest: { auth: bearer },
    options,
    reply: json(200, [CANARY]),
  });
  expect((await run()).body).toEqual(['***oas-masked-secret***']);
});

describe('a mask', () => {
  test.each([
    'key/&#43;&amp;&lt;&#34;&#039;=',
    'key&#x2F;+&#38;&LT;&quot;&apos;&#x3d;',
    String.raw`key\/\u002b\u0026\u003C\"'=`,
  ])('hides a secret that is escaped as %s', (escaped) => {
    expect(createMask([`key/+&<"'=`]).text(`&lt;${escaped}&gt;`)).toBe('&lt;***oas-masked-secret***&gt;');
  });

  test('hides any secret in each of its spellings', () => {
    const secrets = fc.string({ unit: 'grapheme', minLength: 16 });
    fc.assert(
      fc.property(secrets, (secret) => {
        const encoded = encodeURIComponent(secret);
        const forms = [
          secret,
          encoded,
          encodeURIComponent(encoded),
          new URLSearchParams({ '': secret }).toString().slice(1),
        ];
        for (const form of [...forms, Buffer.from(secret).toString('base64url')]) {
          expect(createMask([secret]).text(`\0${form}\0`)).toBe('\0***oas-masked-secret***\0');
        }
      }),
      { seed: 1 },
    );
  });

  test.each(['', 'a', 'ab'])('hides a secret within longer base64, after %j', (before) => {
    expect(createMask([CANARY]).text(base64(`${before}${CANARY}z`))).toMatch(
      /^.{0,3}\*{3}oas-masked-secret\*{3}.{0,6}$/,
    );
  });

  test('hides a very long secret', () => {
    const secret = 'eyJh-bGci_OiJS.'.repeat(4000);
    expect(createMask([secret]).text(`a ${secret} b`)).toBe('a ***oas-masked-secret*** b');
  });
});
