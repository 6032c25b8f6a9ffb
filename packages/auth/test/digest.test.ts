import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { createAuthenticator } from '../src/index.ts';

// The client nonce of the examples in RFC 7616 section 3.9.1.
const CNONCE = 'f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ';
vi.mock('@noble/hashes/utils.js', () => ({
  randomBytes: () => CNONCE,
  bytesToHex: (bytes) => (bytes === CNONCE ? CNONCE : Buffer.from(bytes).toString('hex')),
}));

const NONCE = '7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v';
const origin = 'https://api.test';
const request = { method: 'GET', origin, path: '/dir/index.html' };
const md5 = (text) => createHash('md5').update(text).digest('hex');

const digest = (login = 'Mufasa:Circle of Life') =>
  createAuthenticator(
    { schemes: { d: { type: 'http', scheme: 'Digest' } }, defaultScheme: 'd' },
    { credentials: { d: login } },
  );

const challenged = (auth, challenge) => auth.authorize().renew({ origin, headers: { 'www-authenticate': challenge } });

test.each([
  ['MD5', '8ca523f5e9506fed4657c9700eebdbec'],
  ['SHA-256', '753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1'],
])('answers the %s example of RFC 7616', async (algorithm, response) => {
  const challenges = [
    'Basic realm="a, Digest b", Digest nonce="n", algorithm=UNKNOWN',
    `Digest realm="http-auth@example.org", qop="auth, auth-int", algorithm=${algorithm}, nonce="${NONCE}", opaque="o\\"o"`,
  ];
  expect((await challenged(digest(), challenges)).sign(request).authorization).toBe(
    `Digest username="Mufasa", realm="http-auth@example.org", nonce="${NONCE}", uri="/dir/index.html", response="${response}", algorithm=${algorithm}, qop=auth, nc=00000001, cnonce="${CNONCE}", opaque="o\\"o"`,
  );
});

test.each([
  ['', md5(`${md5('u:r:p')}:n:${md5('GET:/')}`)],
  [', qop=auth-int', md5(`${md5('u:r:p')}:n:00000001:${CNONCE}:auth-int:${md5(`GET:/:${md5('é')}`)}`)],
  [
    ', qop=auth, algorithm=MD5-sess',
    md5(`${md5(`${md5('u:r:p')}:n:${CNONCE}`)}:n:00000001:${CNONCE}:auth:${md5('GET:/')}`),
  ],
])('answers a challenge that ends in "%s"', async (rest, response) => {
  const { sign } = await challenged(digest('u:p'), `Digest realm="r", nonce="n"${rest}`);
  expect(sign({ ...request, path: '/', body: 'é' }).authorization).toContain(`response="${response}"`);
});

test.each([
  ['', "username*=UTF-8''J%C3%A4s%C3%B8n%20Doe"],
  [', userhash=true', `username="${md5('Jäsøn Doe:r')}", userhash=true`],
])('spells a name beyond ASCII for a challenge that ends in "%s"', async (rest, field) => {
  const { sign } = await challenged(digest('Jäsøn Doe:p'), `Digest realm="r", nonce="n"${rest}`);
  expect(sign(request).authorization).toContain(field);
});

test('counts on from a challenge, for that origin and that user alone', async () => {
  const auth = digest();
  expect(auth.authorize().sign(request)).toEqual({});
  (await challenged(auth, 'Digest realm="r", nonce="n", qop="auth"')).sign(request);
  expect(auth.authorize().sign(request).authorization).toContain('nc=00000002');
  expect(auth.authorize().sign({ ...request, origin: 'https://other.test' })).toEqual({});
  expect(auth.authorize({ credentials: { d: 'Mufasa:guess' } }).sign(request)).toEqual({});
});

test('never falls back to basic', async () => {
  expect(await challenged(digest(), 'Basic realm="r"')).toBeUndefined();
});
