import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { loopback } from '@oas/testkit';
import { generate } from 'selfsigned';
import { describe, expect, test } from 'vitest';
import { clientOf, get, listen, textOf, transportWith } from './setup.ts';

async function identity(name) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }];
  const { cert, private: key } = await generate([{ name: 'commonName', value: name }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
  });
  return { cert, key };
}

const [site, ann, bob] = await Promise.all(['api.test', 'ann.test', 'bob.test'].map(identity));
const ca = site.cert;
const lookup = async () => ['127.0.0.1'];

/** Answers with the name in the client's certificate. */
const tlsServer = (options = {}) =>
  listen(
    createTlsServer({ ...site, ...options }, ({ socket }, response) =>
      response.end(socket.getPeerCertificate().subject?.CN),
    ),
  );

describe('TLS', () => {
  test('needs the private CA, also once a connection that had it is open', async () => {
    const call = clientOf(`https://api.test:${(await tlsServer()).port}`, { lookup });
    expect((await call({ tls: { ca } })).status).toBe(200);
    await expect(call()).rejects.toMatchObject({ code: 'tls_failed', sent: false });
  });

  test.each(['other.test', '127.0.0.1'])('rejects a certificate that is not for %s', async (host) => {
    const call = clientOf(`https://${host}:${(await tlsServer()).port}`, { lookup });
    await expect(call({ tls: { ca } })).rejects.toMatchObject({ code: 'tls_failed', sent: false });
  });

  test('says so when the private CA is no certificate', async () => {
    const call = clientOf(`https://api.test:${(await tlsServer()).port}`, { lookup });
    await expect(call({ tls: { ca: './ca.pem' } })).rejects.toThrow('holds no certificate in PEM form');
  });

  test('keeps client identities apart', async () => {
    const { port } = await tlsServer({ requestCert: true, ca: [ann.cert, bob.cert] });
    const call = clientOf(`https://api.test:${port}`, { lookup });
    const names = [];
    for (const client of [ann, bob, ann]) names.push(textOf(await call({ tls: { ca, ...client } })));
    expect(names).toEqual(['ann.test', 'bob.test', 'ann.test']);
    await expect(call({ tls: { ca } })).rejects.toMatchObject({ name: 'EgressError' });
  });

  test('does not quote a key that it cannot read', async () => {
    const call = clientOf(`https://api.test:${(await tlsServer()).port}`, { lookup });
    const error = await call({ tls: { ca, cert: ann.cert, key: 'canary' } }).catch((thrown) => thrown);
    expect(error.code).toBe('tls_failed');
    expect(error.message).not.toContain('canary');
  });
});

/** Answers a forwarded request itself, and ends every tunnel at one loopback port. */
async function proxyTo(port) {
  const seen = [];
  const note = ({ method, url, headers }) => seen.push([method, url, headers['proxy-authorization']].join(' ').trim());
  const server = createServer((request, response) => {
    note(request);
    response.end();
  });
  server.on('connect', (request, socket) => {
    note(request);
    if (!port) return socket.end('HTTP/1.1 407 Who are you\r\n\r\n');
    const upstream = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket.pipe(upstream.on('error', () => {})).pipe(socket);
  });
  return { ...(await listen(server)), seen };
}

describe('a proxy', () => {
  test.each([
    [{}, false],
    [{ OAS_TRUST_ENV: 'false' }, false],
    [{ OAS_TRUST_ENV: 'true' }, true],
    [{ OAS_TRUST_ENV: 'true', NO_PROXY: 'other, .test' }, false],
    [{ OAS_TRUST_ENV: 'true', no_proxy: 'test' }, false],
    [{ OAS_TRUST_ENV: 'true', NO_PROXY: '*' }, false],
    [{ OAS_TRUST_ENV: 'true', NO_PROXY: 'pi.test,api.test:1' }, true],
  ])('with %j is used: %s', async (env, used) => {
    const origin = (await loopback()).origin.replace('127.0.0.1', 'api.test');
    const proxy = await proxyTo();
    await clientOf(origin, { lookup, env: { HTTP_PROXY: proxy.origin, ...env } })({ path: '/a?b' });
    expect(proxy.seen).toEqual(used ? [`GET ${origin}/a?b`] : []);
  });

  test('tunnels TLS to a trusted host by name, with its own login', async () => {
    const proxy = await proxyTo((await tlsServer()).port);
    const env = { https_proxy: `ann:p%40ss@127.0.0.1:${proxy.port}` };
    expect((await clientOf('https://api.test', { env, trustEnv: true })({ tls: { ca } })).status).toBe(200);
    expect(proxy.seen).toEqual([`CONNECT api.test:443 Basic ${btoa('ann:p@ss')}`]);
  });

  test('is asked for the checked address of any other host, and never for a private one', async () => {
    const proxy = await proxyTo((await tlsServer()).port);
    const addresses = { 'api.test': '93.184.216.34', 'inner.test': '10.0.0.1' };
    const { send } = transportWith({
      env: { ALL_PROXY: proxy.origin },
      trustEnv: true,
      lookup: async (name) => [addresses[name]],
    });
    expect((await send(get('https://api.test', { tls: { ca } }))).status).toBe(200);
    await expect(send(get('http://inner.test'))).rejects.toMatchObject({ code: 'address_refused' });
    expect(proxy.seen).toEqual(['CONNECT 93.184.216.34:443']);
  });

  test('that refuses is named without its password', async () => {
    const proxy = await proxyTo();
    const call = clientOf('https://api.test', {
      env: { HTTPS_PROXY: `http://ann:canary@127.0.0.1:${proxy.port}` },
      trustEnv: true,
    });
    const message = `the proxy ${proxy.origin} gave no tunnel to api.test:443: it answered 407`;
    await expect(call()).rejects.toMatchObject({ code: 'proxy_failed', sent: false, message });
  });
});
