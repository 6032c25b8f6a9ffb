import { testManifest, verifiedScope } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { createConnector } from '../src/index.ts';
import { answer, collect, inTurn, json, setup } from './setup.ts';

const SECRET = 'secret/key+canary';
const TOKEN = 'session/token+canary==';
const keys = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: SECRET };
const credentials = { ...keys, sessionToken: TOKEN, region: 'eu-west-1' };

const signingAs = (service) => ({
  auth: {
    schemes: { aws: { type: 'sigv4', service, env: { region: ['DEMO_REGION'] } } },
    defaultScheme: 'aws',
    secrets: [],
  },
});
const upload = { method: 'PUT', body: { content: { 'application/octet-stream': {} } } };

async function signing(service, { options, ...rest } = {}) {
  const made = await setup({ manifest: signingAs(service), options: { credentials, ...options }, ...rest });
  return { ...made, scopes: () => made.requests.map((request) => verifiedScope(request, SECRET)) };
}

async function* chunks(...texts) {
  for (const text of texts) yield Buffer.from(text);
}

describe('each request is signed', () => {
  test.each([
    ['s3', '/a/b%20%2B%25%2A~%C3%A9'],
    ['lambda', '/a%2Fb%20%2B%25%2A~%C3%A9'],
  ])('with the path as %s wants it', async (service, path) => {
    const parameters = [
      { name: 'key', in: 'path', required: true, schema: true },
      { name: 'q', in: 'query', schema: true },
    ];
    const { run, requests, scopes } = await signing(service, { action: { path: '/{key}', parameters } });
    await run({ path: { key: 'a/b +%*~é' }, query: { q: ['z', "a +'="] } });
    expect([requests[0].url.split('?')[0], ...scopes()]).toEqual([path, `eu-west-1/${service}`]);
    expect(requests[0].headers['x-amz-security-token']).toBe(TOKEN);
  });

  test('after the hooks, on a retry, and after a redirect on its origin', async () => {
    const hooks = {
      beforeRequest: ({ headers }, { attempt }) => Object.assign(headers, { 'x-amz-attempt': String(attempt) }),
      sign: (request) => Object.assign(request, { url: `${request.url}?late=1` }),
    };
    const moved = (status, location) => answer(status, undefined, '', { location });
    const { run, scopes } = await signing('sqs', {
      action: upload,
      options: { hooks, followRedirects: true },
      reply: inTurn(answer(503), moved(307, '/q?a=1'), moved(303, '/r'), answer(204)),
    });
    expect((await run({ body: Buffer.from('data') })).outcome).toBe('ok');
    expect(scopes()).toEqual(Array(4).fill('eu-west-1/sqs'));
  });

  test('for every page on its origin, and never for another origin', async () => {
    const away = await setup({ reply: json(200, [3]) });
    const next = (url) => ({ link: `<${url}>; rel="next"` });
    const { run, scopes } = await signing('sqs', {
      options: { allowedHosts: ['127.0.0.1'], followRedirects: true },
      reply: inTurn(
        json(200, [1], next('/p?page=2')),
        json(200, [2], next(`${away.origin}/p`)),
        answer(302, undefined, '', { location: `${away.origin}/p` }),
      ),
    });
    expect(await collect(run.items())).toEqual([1, 2, 3]);
    await run();
    expect(scopes()).toEqual(Array(3).fill('eu-west-1/sqs'));
    expect(away.requests).toHaveLength(2);
    expect(JSON.stringify(away.requests)).not.toMatch(/authorization|x-amz/);
  });

  test('whatever the caller gives for the parts of a signature', async () => {
    const { run, requests, scopes } = await signing('s3');
    const parts = ['date', 'content-sha256', 'signature', 'security-token'];
    await run({}, { headers: Object.fromEntries(parts.map((part) => [`X-Amz-${part}`, 'stale'])) });
    expect(scopes()).toEqual(['eu-west-1/s3']);
    expect(Object.values(requests[0].headers)).not.toContain('stale');
  });
});

describe.each(['s3', 'glacier'])('a streamed body for %s', (service) => {
  test.each([
    ['a Blob', () => new Blob(['one', 'two'])],
    ['a stream', () => chunks('one', 'two')],
  ])('is signed and arrives whole, with its length: %s', async (_, make) => {
    const { connector, run, requests, scopes } = await signing(service, { action: upload });
    const body = make();
    await connector.dryRun('run', { body });
    await run({ body });
    expect([`${requests[0].body}`, requests[0].headers['content-length']]).toEqual(['onetwo', '6']);
    expect(scopes()).toEqual([`eu-west-1/${service}`]);
  });

  test('is refused if it never ends', async () => {
    const { run, requests } = await signing(service, { action: upload });
    const body = (async function* () {
      for (;;) yield Buffer.alloc(2 ** 24);
    })();
    expect((await run({ body })).error.message).toContain('give a Blob');
    expect(requests).toEqual([]);
  });
});

describe('the region', () => {
  const regional = (url, region) => ({ url, variables: { region: { default: region } } });
  const servers = [
    regional('https://sqs.{region}.amazonaws.com', 'us-east-1'),
    regional('https://sqs.{region}.amazonaws.com.cn', 'cn-north-1'),
  ];
  async function shown(service, region, options, listed = servers) {
    const connector = createConnector(testManifest([{}], { ...signingAs(service), servers: listed }), {
      env: {},
      ...options,
    });
    const { url, headers } = await connector.dryRun('run', {}, { credentials: { ...keys, region } });
    return [new URL(url).host, headers.authorization.split('/')[2]];
  }

  test.each([
    [undefined, {}, 'sqs.us-east-1.amazonaws.com', 'us-east-1'],
    ['eu-west-1', {}, 'sqs.eu-west-1.amazonaws.com', 'eu-west-1'],
    ['cn-northwest-1', {}, 'sqs.cn-northwest-1.amazonaws.com.cn', 'cn-northwest-1'],
    ['eu-west-1', { serverVariables: { region: 'sa-east-1' } }, 'sqs.sa-east-1.amazonaws.com', 'sa-east-1'],
  ])('%s with %j is the same in the URL and the signature', async (region, options, ...both) => {
    expect(await shown('sqs', region, options)).toEqual(both);
  });

  test.each([
    ['iam', 'eu-west-1', 'iam.amazonaws.com', 'us-east-1'],
    ['iam', 'us-gov-east-1', 'iam.us-gov.amazonaws.com', 'us-gov-west-1'],
    ['sts', 'eu-west-1', 'sts.amazonaws.com', 'us-east-1'],
    ['sdb', 'us-east-1', 'sdb.amazonaws.com', 'us-east-1'],
    ['sdb', 'eu-west-1', 'sdb.eu-west-1.amazonaws.com', 'eu-west-1'],
  ])('picks among the servers of %s for %s', async (service, region, ...both) => {
    const second = service === 'iam' ? 'iam.us-gov' : `${service}.{region}`;
    const listed = [service, second].map((name) => regional(`https://${name}.amazonaws.com`, 'us-east-1'));
    expect(await shown(service, region, {}, listed)).toEqual(both);
  });

  test.each([
    ['iam', 'iam.amazonaws.com', 'us-east-1'],
    ['iam', 'iam.us-gov.amazonaws.com', 'us-gov-west-1'],
    ['route53', 'route53.amazonaws.com.cn', 'cn-northwest-1'],
    ['sts', 'sts.ap-southeast-2.amazonaws.com', 'ap-southeast-2'],
    ['s3', 's3-us-gov-west-1.amazonaws.com', 'us-gov-west-1'],
    ['s3', 'logs-us-west-2.s3.amazonaws.com', 'eu-west-1'],
    ['es', 'search-books.ca-central-1.es.amazonaws.com', 'ca-central-1'],
    ['s3', 'storage.us-west-2.example.com', 'eu-west-1'],
  ])('of %s at %s, when eu-west-1 is set, is %s', async (service, host, region) => {
    expect(await shown(service, 'eu-west-1', { baseUrl: `https://${host}` })).toEqual([host, region]);
  });

  test.each([undefined, 'example.com/'])('is asked for when it is %s, and nothing is sent', async (region) => {
    const { run, requests } = await signing('s3', { options: { credentials: { ...keys, region } } });
    expect(await run()).toMatchObject({ error: { message: expect.stringContaining('DEMO_REGION') } });
    expect(requests).toEqual([]);
  });
});

test('the secret key, the token and the signature stay out of redacted results, hooks and dry runs', async () => {
  const seen = [];
  const hooks = { beforeRequest: (request) => seen.push(request), afterResponse: (result) => seen.push(result) };
  const asBytes = (text) => Buffer.from(text).toString('hex').match(/../g).join(' ');
  const { connector, run, requests } = await signing('s3', {
    options: { hooks, redact: true },
    reply: (request, response) =>
      json(403, { headers: request.headers, bytes: asBytes(`token:${TOKEN}`), secret: SECRET })(request, response),
  });
  const shown = JSON.stringify([await run(), await connector.dryRun('run'), seen]);
  expect(shown).toContain('/eu-west-1/s3/aws4_request');
  expect(shown).not.toMatch(/canary|Signature=[\da-f]{8}/);
  expect(shown).not.toContain(asBytes('canary'));
  expect(requests).toHaveLength(1);
});
