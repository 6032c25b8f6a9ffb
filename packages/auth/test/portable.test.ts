import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import * as auth from '../src/index.ts';

/** A browser's bundle of these exports. */
async function bundle(names) {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${names} } from './index.ts'`,
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    bundle: true,
    platform: 'browser',
    conditions: ['@oas/source'],
    globalName: 'auth',
    minify: true,
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0) };
}

/** The package in a realm that has web standards, and nothing of Node. */
const web = { URL, URLSearchParams, TextEncoder, TextDecoder, Uint8Array, ArrayBuffer, btoa, crypto, Date };
const { createAuthenticator } = runInNewContext(`${(await bundle('createAuthenticator')).code}; auth`, web);

describe('parts', () => {
  const schemes = {
    key: { type: 'apiKey', in: 'header', name: 'key' },
    other: { type: 'apiKey', in: 'query', name: 'key' },
    session: { type: 'http', scheme: 'Bearer' },
  };

  test('that a plan names are enough for it, and a missing one is told', () => {
    const names = auth.authPartsOf({ schemes });
    expect(names).toEqual(['apiKeyAuth', 'bearerAuth']);
    const parts = names.map((name) => Reflect.get(auth, name));
    const { authorize } = auth.createAuthorizer({ schemes }, { credentials: { token: 'abc' } }, parts);
    expect(authorize({ security: [{ session: [] }] }).headers).toEqual({ authorization: 'Bearer abc' });
    expect(() => auth.createAuthorizer({ schemes }, {}, [auth.apiKeyAuth])).toThrow('the part for bearer schemes');
  });

  test('for tokens and keys bring no other code into a bundle', async () => {
    const { files } = await bundle('createAuthorizer, adjustPlan, apiKeyAuth, bearerAuth');
    expect(files.filter((file) => /oauth|digest|sigv4|login|store|unused|noble|smithy|lru/.test(file))).toEqual([]);
  });
});

describe('without Node', () => {
  const authorize = (scheme, options) =>
    createAuthenticator({ schemes: { scheme }, defaultScheme: 'scheme' }, options).authorize();
  const login = { credentials: { username: 'test', password: '123£' } };

  test('Basic is as in RFC 7617', () => {
    expect(authorize({ type: 'http', scheme: 'basic' }, login).headers.authorization).toBe('Basic dGVzdDoxMjPCow==');
  });

  test('a digest challenge is answered with MD5', async () => {
    const md5 = (text) => createHash('md5').update(text).digest('hex');
    const request = { method: 'GET', origin: 'https://api.test', path: '/' };
    const challenge = { ...request, headers: { 'www-authenticate': 'Digest realm="r", nonce="n"' } };
    const { sign } = await authorize({ type: 'http', scheme: 'digest' }, login).renew(challenge);
    expect(sign(request).authorization).toContain(md5(`${md5('test:r:123£')}:n:${md5('GET:/')}`));
  });

  test.each([3, 100_000])('a body of %i bytes is signed for AWS', async (size) => {
    const credentials = { accessKeyId: 'id', secretAccessKey: 'secret', region: 'eu-west-1' };
    const { signer } = authorize({ type: 'sigv4', service: 's3' }, { credentials });
    const body = new Uint8Array(size).fill(7);
    const { headers } = await signer.sign({ method: 'PUT', origin: 'https://s3.test', path: '/a', headers: {}, body });
    expect(headers['x-amz-content-sha256']).toBe(createHash('sha256').update(body).digest('hex'));
    expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=id\/.*Signature=[\da-f]{64}$/);
  });

  test('a certificate cannot be a path', () => {
    const reading = () => authorize({ type: 'mutualTLS', env: { cert: ['CERT'] } }, { env: { CERT: 'cert.pem' } });
    expect(reading).toThrow('CERT is neither PEM text nor the path of a readable file');
  });

  describe('a refresh token from the environment', () => {
    const scheme = {
      type: 'oauth2',
      flows: { authorizationCode: { tokenUrl: 'https://id.test/token' } },
      env: { clientId: ['ID'], refreshToken: ['REFRESH'] },
    };

    function refresh(variables, options) {
      const spent = [];
      const send = async ({ body }) => {
        spent.push(new URLSearchParams(body).get('refresh_token'));
        return { status: 200, headers: {}, body: Buffer.from('{"access_token":"a","refresh_token":"second"}') };
      };
      const env = { ID: 'app', REFRESH: 'first', ...variables };
      return { spent, authorizing: authorize(scheme, { env, environmentStore: { env }, send, ...options }) };
    }

    test.each([{}, { OAS_STORE: '/state' }])('is not spent with %j, since its successor would be lost', async (env) => {
      const { spent, authorizing } = refresh(env);
      await expect(authorizing).rejects.toThrow(/was not used: there is no file system.*onRefreshToken.*to memory/);
      expect(spent).toEqual([]);
    });

    test('is spent with OAS_STORE=memory, and a warning', async () => {
      const { headers, warnings } = await refresh({ OAS_STORE: 'memory' }).authorizing;
      expect(headers.authorization).toBe('Bearer a');
      expect(warnings[0]).toContain('give the client onRefreshToken or a store');
    });

    test('is spent where onRefreshToken takes its successor', async () => {
      const kept = [];
      await refresh({}, { onRefreshToken: ({ next }) => kept.push(next) }).authorizing;
      expect(kept).toEqual(['second']);
    });
  });
});
