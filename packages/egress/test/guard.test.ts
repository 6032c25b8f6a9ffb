import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { get, transportWith } from './setup.ts';

const PUBLIC = '93.184.216.34';

/** Whatever passes the guard is noted and taken to a loopback server. */
async function network(policy = {}) {
  const { origin, requests } = await loopback();
  const dialled = [];
  const { send } = transportWith({
    lookup: async () => [PUBLIC],
    dial: ({ address }) => {
      dialled.push(address);
      return { address: '127.0.0.1', port: Number(new URL(origin).port) };
    },
    ...policy,
  });
  return { dialled, requests, call: (to, fields) => send(get(to, fields)) };
}

const refused = { code: 'address_refused', sent: false };

describe('an address that the user did not give', () => {
  test.each([
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.169.254', '100.64.0.1'],
    ...['198.18.0.1', '224.0.0.1', '255.255.255.255', '168.63.129.16', '2130706433', '0x7f.1', '0177.0.0.1'],
    ...['[::1]', '[::]', '[fe80::1]', '[fd00::1]', '[fec0::1]', '[ff02::1]', '[::ffff:127.0.0.1]', '[::127.0.0.1]'],
    ...['[::ffff:a9fe:a9fe]', '[64:ff9b::a00:1]', '[64:ff9b:1::1]', '[2002:7f00:1::]', '[2001::1]'],
  ])('is refused as %s', async (host) => {
    const { call, dialled } = await network();
    await expect(call(`http://${host}`)).rejects.toMatchObject(refused);
    expect(dialled).toEqual([]);
  });

  test.each([PUBLIC, '[2606:4700::1111]', `[::ffff:${PUBLIC}]`, `[64:ff9b::${PUBLIC}]`])(
    'passes as %s',
    async (host) => {
      const { call } = await network();
      expect((await call(`http://${host}`)).status).toBe(204);
    },
  );

  test('is refused if any of its addresses is private, with the way out but not the query', async () => {
    const { call, dialled } = await network({ lookup: async () => [PUBLIC, '10.0.0.1'] });
    const error = await call('http://api.test:8080', { path: '/?key=canary' }).catch((thrown) => thrown);
    expect(error.message).toBe(
      'refused http://api.test:8080: 10.0.0.1 is a private address; to allow it, pass it as baseUrl, or add api.test:8080 to OAS_ALLOWED_HOSTS',
    );
    expect(dialled).toEqual([]);
  });

  test('is checked anew for each connection, on the answer that is dialled', async () => {
    const answers = [PUBLIC, '127.0.0.1'];
    const { call, dialled } = await network({ lookup: async () => [answers.shift()] });
    await call('http://api.test', { headers: { connection: 'close' } });
    await expect(call('http://api.test')).rejects.toMatchObject(refused);
    expect(dialled).toEqual([PUBLIC]);
  });

  test('gets no credentials without TLS, even on an open connection', async () => {
    const { call, requests } = await network({ allowPrivate: true });
    await call('http://api.test');
    await expect(call('http://api.test', { hasCredentials: true })).rejects.toMatchObject(refused);
    expect(requests).toHaveLength(1);
  });

  test('may be private if the caller allows that', async () => {
    const { call } = await network({ allowPrivate: true });
    expect((await call('http://10.0.0.1')).status).toBe(204);
  });
});

test('trust in an origin covers no other port or scheme', async () => {
  const { call } = await network({ trustedOrigins: ['http://10.0.0.1:3000/api/v1'] });
  expect((await call('http://10.0.0.1:3000', { hasCredentials: true })).status).toBe(204);
  await expect(call('http://10.0.0.1:3001')).rejects.toMatchObject(refused);
  await expect(call('https://10.0.0.1:3000')).rejects.toMatchObject(refused);
});

describe('an allow-list', () => {
  test.each([
    ['api.test', 'http://api.test:81', true],
    ['API.test.', 'http://api.test', true],
    ['api.test', 'http://sub.api.test', false],
    ['api.test', 'http://notapi.test', false],
    ['api.test:80', 'http://api.test', true],
    ['api.test:81', 'http://api.test', false],
    ['*.api.test', 'http://a.b.api.test', true],
    ['*.api.test', 'http://api.test', false],
    ['*.api.test', 'http://notapi.test', false],
    ['bücher.test', 'http://xn--bcher-kva.test', true],
    ['other.test, http://api.test:81/v1', 'http://api.test:81', true],
    ['https://api.test', 'http://api.test:443', false],
    ['::1', 'http://[::1]:81', true],
    ['[::1]:81', 'http://[::1]:82', false],
    ['10.0.0.0/8', 'http://10.9.8.7', true],
    ['10.0.0.0/8', 'http://192.168.0.1', false],
  ])('of %s: %s is admitted and trusted, %s', async (list, origin, admitted) => {
    const { call } = await network({ env: { OAS_ALLOWED_HOSTS: list }, lookup: async () => ['10.0.0.1'] });
    const ending = await call(origin, { hasCredentials: true }).catch((error) => error);
    expect(ending).toMatchObject(
      admitted ? { status: 204 } : { ...refused, message: expect.stringContaining('not in OAS_ALLOWED_HOSTS') },
    );
  });

  test('limits a trusted origin too, and an option cannot widen the variable', async () => {
    const env = { OAS_ALLOWED_HOSTS: 'other.test' };
    const { call } = await network({ env, allowedHosts: ['api.test'], trustedOrigins: ['http://api.test'] });
    await expect(call('http://api.test')).rejects.toMatchObject(refused);
    await expect(call('http://other.test')).rejects.toMatchObject(refused);
  });

  test.each(['*', '', ' '])('of "%s" neither limits nor trusts', async (list) => {
    const { call } = await network({ env: { OAS_ALLOWED_HOSTS: list } });
    expect((await call('http://api.test')).status).toBe(204);
    await expect(call('http://10.0.0.1')).rejects.toMatchObject(refused);
  });

  test('with a malformed entry admits nothing', async () => {
    const { call } = await network({ allowedHosts: ['api.test', 'api.*.test'] });
    await expect(call('http://api.test')).rejects.toThrow('entry 2 of allowedHosts is not a host');
  });
});
