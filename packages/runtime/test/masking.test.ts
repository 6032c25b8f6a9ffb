import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { createMask } from '../src/secrets/mask.ts';
import { answer, authOf, bearer, collect, json, setup } from './setup.ts';

const M = '***oas-masked-secret***';
const TOKEN = 'tk_9f8e7d6c5b4a39281706';
const base64 = (text: string) => Buffer.from(text).toString('base64');
const redacting = (secret = TOKEN, auth = bearer) => ({
  manifest: { auth },
  options: { env: { DEMO_KEY: secret }, redact: true },
});

describe('a secret that could be data', () => {
  test.each([
    'admin',
    'k1',
    'password',
    'Administrator',
    'john-doe',
    'lightspeed',
    'strengths',
    'user1234',
    '123456789',
    'contraseña',
    'ann@example.com',
  ])('%s changes no data, and is masked under a key that is named for a secret', (secret) => {
    const data = {
      [secret]: secret,
      key: secret,
      credential_type: secret,
      password_hint: `Reset your ${secret}`,
      forgot_password: `Forgot ${secret}?`,
      url: `https://example.com/${secret}?role=${secret}`,
      file: base64(`the ${secret} of it`),
      plan: `Basic ${secret}`,
    };
    const mask = createMask([secret]);
    const { password: _, ...rest } = data;
    expect(mask.value(rest)).toBe(rest);
    expect(mask.value({ a: [{ apiKey: secret, client_secrets: [secret] }] })).toEqual({
      a: [{ apiKey: M, client_secrets: [M] }],
    });
  });

  test.each([
    'https://a.example/?x=1&token=_&y=2',
    'https://a.example/?appid=_',
    '/login?next=%2Fa%3Fapi_key%3D_',
    'postgres://ann:_@db.example/shop',
    'Authorization: Bearer _',
    'Authorization: token _',
    '{"password": "_"}',
    String.raw`{\"password\":\"_\"}`,
    '<Password>_</Password>',
    'name="token"\r\n\r\n_\r\n',
  ])('is masked in the wire form %j', (form) => {
    const fill = (value: string) => form.replace(/(?<![a-z])_/, value);
    expect(createMask(['admin'], new Set(['appid'])).text(fill('admin'))).toBe(fill(M));
  });

  test('is masked as a number only under such a key', () => {
    expect(createMask(['1234']).value({ id: 1234, passcode: 1234 })).toEqual({ id: 1234, passcode: M });
  });

  test('is masked in a Basic header, and nowhere else', async () => {
    const body = { role: 'a', seen: `Basic ${base64('a:b')}` };
    const { run } = await setup({
      ...redacting('a:b', authOf({ type: 'http', scheme: 'basic' })),
      reply: json(200, body),
    });
    expect((await run()).body).toEqual({ role: 'a', seen: `Basic ${M}` });
  });

  test.each(['header', 'query', 'cookie'] as const)(
    'is masked in the %s of a dry run, and not in its path',
    async (place) => {
      const auth = authOf({ in: place, name: 'appid' });
      const { connector } = await setup({ ...redacting('admin', auth), action: { path: '/admin' } });
      expect(JSON.stringify(await connector.dryRun('run')).match(/.admin|\*{3}oas/g)).toEqual(['/admin', '***oas']);
    },
  );
});

test.each([TOKEN, 's3cretpass', 'my-secret', 'qzxkvbnmwt', '1234567890123456', 'correct horse battery'])(
  '%s cannot be data, and is masked wherever it stands in a text',
  (secret) => expect(createMask([secret]).value([`it is ${secret}.`])).toEqual([`it is ${M}.`]),
);

describe('a redacted result', () => {
  test.each(['token _', 'key=_', 'Token token="_"'])('masks the bare key of a credential given as %j', async (form) => {
    const auth = authOf({ in: 'header', name: 'Authorization' });
    const { run } = await setup({ ...redacting(form.replace('_', TOKEN), auth), reply: json(200, { a: TOKEN }) });
    expect((await run()).body).toEqual({ a: M });
  });

  test('masks a key in a URL that is itself in base64', async () => {
    const key = 'tk/9f8e+7d6c5b4a';
    const cursor = base64(`/items?key=${encodeURIComponent(key)}`);
    const { run } = await setup({ ...redacting(key), reply: json(200, { cursor }) });
    expect((await run()).body).toEqual({ cursor: base64(`/items?key=${M}`) });
  });

  test.each([
    ['one line', (text: string) => text],
    ['lines', (text: string) => text.replace(/.{60}/g, '$&\n')],
  ])('masks within a file in base64, in %s, so that it cannot be edited and stored', async (_, wrap) => {
    const file = (secret: string) => `# The settings of the build\ntoken: ${secret}\nname: café\n`;
    const { run } = await setup({
      ...redacting(),
      action: { method: 'PUT', body: { content: { 'application/json': {} } } },
      reply: json(200, { content: wrap(base64(file(TOKEN))) }),
    });
    expect((await run()).body).toEqual({ content: base64(file(M)) });
    const edited = await run({ body: { content: wrap(base64(`#${file(M)}`)) } });
    expect(edited.outcome).toBe('validation_error');
  });

  test('keeps the name of the user who is acted as', async () => {
    const body = { login: 'release-automation-bot' };
    const auth = authOf({ in: 'header', name: 'Sudo' });
    const { run } = await setup({ ...redacting(body.login, auth), reply: json(200, body) });
    expect((await run()).body).toEqual(body);
    expect((await run({}, { headers: { sudo: body.login } })).body).toEqual(body);
  });

  test('warns when its body is masked, and only then', async () => {
    const masked = await setup({ ...redacting(), reply: json(200, { a: TOKEN }) });
    expect(await masked.run()).toMatchObject({ body: { a: M }, warnings: [expect.stringContaining('masked')] });
    const whole = await setup({ ...redacting(), reply: json(200, { a: 1 }, { 'x-echo': TOKEN }) });
    const { headers, warnings } = await whole.run();
    expect([headers['x-echo'], warnings]).toEqual([M, undefined]);
  });

  test('warns once for the items of a stream or a list', async () => {
    const stream = await setup({ ...redacting(), reply: answer(200, 'application/jsonl', `"${TOKEN}"\n"${TOKEN}"\n`) });
    const result = await stream.run.stream();
    expect([await collect(result.body), result.warnings?.length]).toEqual([[M, M], 1]);

    const warnings: string[] = [];
    const { manifest, options } = redacting();
    const hooks = { onWarning: (warning: string) => warnings.push(warning) };
    const list = await setup({ manifest, options: { ...options, hooks }, reply: json(200, [TOKEN, TOKEN]) });
    expect([await collect(list.run.items()), warnings.length]).toEqual([[M, M], 1]);
  });

  test('masks a text that is streamed, wherever its chunks are cut, and not one that is downloaded', async () => {
    const text = `a,b\nit is ${TOKEN}\nend`;
    const send = async () => ({
      status: 200,
      headers: { 'content-type': 'text/plain' },
      body: Readable.from([...text].map((character) => Buffer.from(character))),
    });
    const { manifest, options } = redacting();
    const { connector } = await setup({ manifest, options: { ...options, send } });
    const streamed = await connector.stream('run');
    expect(Buffer.concat(await collect(streamed.body)).toString()).toBe(text.replace(TOKEN, M));
    expect(streamed.warnings).toHaveLength(1);
    expect((await collect((await connector.download('run')).body)).join('')).toBe(text);
  });

  test('keeps its keys and its bytes, which a log hook does not see', async () => {
    const logged: unknown[] = [];
    const { manifest, options } = redacting();
    const arrangement = {
      manifest,
      options: { ...options, hooks: { afterResponse: ({ body }) => logged.push(body) } },
    };
    const keyed = await setup({ ...arrangement, reply: json(200, { [TOKEN]: 1 }) });
    expect((await keyed.run()).body).toEqual({ [TOKEN]: 1 });
    const file = await setup({ ...arrangement, reply: answer(200, 'application/x-tar', TOKEN) });
    expect(Buffer.from((await file.run()).body as Uint8Array).toString()).toBe(TOKEN);
    expect(logged).toEqual([{ [M]: 1 }, new TextEncoder().encode(M)]);
    expect(Buffer.concat(await collect((await file.run.stream()).body)).toString()).toBe(TOKEN);
  });
});

describe('an input that holds the marker', () => {
  const parameter = (place: 'query' | 'header') =>
    ({ name: 'a', in: place, required: false, style: place === 'query' ? 'form' : 'simple', explode: false }) as const;
  const types = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data', 'application/zip'];
  const content = Object.fromEntries(types.map((type) => [type, {}]));
  const action = { method: 'POST', parameters: [parameter('query'), parameter('header')], body: { content } };

  test.each([
    [{ query: { a: M } }, undefined, 'query', '/a'],
    [{ header: { a: M } }, undefined, 'header', '/a'],
    [{ body: { a: [{ b: `x=${M}&y` }] } }, undefined, 'body', '/a/0/b'],
    [{ body: { a: base64(`key: ${M}`) } }, undefined, 'body', '/a'],
    [{ body: { a: base64(`key: ${M}`).replace(/.{20}/g, '$&\r\n') } }, undefined, 'body', '/a'],
    [{ body: { a: base64(`key: ${M}`).replace(/.{20}/g, '$&\n') } }, types[1], 'body', '/a'],
    [{ body: { a: M } }, types[1], 'body', '/a'],
    [{ body: { a: M, file: new Blob(['a']) } }, types[2], 'body', '/a'],
    [{ body: Buffer.from(M) }, types[3], 'body', ''],
  ])('is refused, also without validation (%#)', async (input, contentType, location, path) => {
    const { run, requests } = await setup({ action, options: { validate: 'off' } });
    expect((await run(input, { contentType })).validation_errors).toMatchObject([{ in: location, path }]);
    expect(requests).toEqual([]);
  });

  test('ends a streamed upload, wherever its chunks are cut', async () => {
    const { run, requests } = await setup({ action });
    const body = Readable.from([...`key: ${M}`].map((character) => Buffer.from(character)));
    expect((await run({ body }, { contentType: types[3] })).error?.message).toContain('masked secret');
    expect(requests).toEqual([]);
  });

  test('is not one that only holds asterisks', async () => {
    const { run } = await setup({ action });
    expect((await run({ body: { text: '***bold***' } })).outcome).toBe('ok');
  });
});
