import { join } from 'node:path';
import { scratchFolder } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { createAuthenticator } from '../src/index.ts';

const http = (scheme) => ({ type: 'http', scheme });
const key = (place, name, more) => ({ type: 'apiKey', in: place, name, ...more });

const authorize = (scheme, credential) =>
  createAuthenticator({ schemes: { s: scheme } }, { credentials: { s: credential } }).authorize({
    security: [{ s: [] }],
  });

describe('a credential', () => {
  test.each([
    [key('header', 'X-Key'), 'k', { headers: { 'x-key': 'k' } }],
    [key('query', 'api key'), 'a&b', { query: { 'api key': 'a&b' } }],
    [key('cookie', 'sid'), 'a=/+%3A', { cookies: { sid: 'a=/+%3A' } }],
    [key('cookie', 'sid'), 'a; b', { cookies: { sid: 'a%3B%20b' } }],
    [
      key('header', 'Authorization', { prefix: 'token ' }),
      'k',
      { headers: { authorization: 'token k' }, secrets: ['k'] },
    ],
    [key('header', 'Authorization', { prefix: 'token ' }), 'Token k', { headers: { authorization: 'token k' } }],
    [http('Bearer'), ' t\r\n', { headers: { authorization: 'Bearer t' } }],
    [http('bearer'), 'Bearer t', { headers: { authorization: 'Bearer t' }, secrets: ['t'] }],
    [http('Negotiate'), 'abc', { headers: { authorization: 'Negotiate abc' } }],
    [{ type: 'oauth2', flows: {} }, 't', { headers: { authorization: 'Bearer t' } }],
    // The examples of RFC 7617.
    [http('basic'), 'Aladdin:open sesame\r\n', { headers: { authorization: 'Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==' } }],
    [http('basic'), { username: 'test', password: '123£' }, { headers: { authorization: 'Basic dGVzdDoxMjPCow==' } }],
    [http('basic'), 'a:b:c ', { headers: { authorization: `Basic ${btoa('a:b:c ')}` } }],
    [{ type: 'mutualTLS' }, { cert: 'C', key: 'K' }, { tls: { cert: 'C', key: 'K' }, secrets: ['K'] }],
  ])('for %j given as %j is attached at once', (scheme, credential, expected) => {
    expect(authorize(scheme, credential)).toMatchObject({ schemes: ['s'], ...expected });
  });

  test.each([
    [http('bearer'), 'canary\nx: y', 'a header cannot carry'],
    [key('header', 'x'), 'canary…', 'a header cannot carry'],
    [http('basic'), 'canary', 'needs user:password'],
    [http('basic'), { username: 'canary:', password: 'p' }, 'may not hold a colon'],
    [http('bearer'), { tokn: 'canary' }, 'unknown part, tokn'],
    [http('bearer'), 7, 'must be a string'],
  ])('for %j given as %j is refused unquoted', (scheme, credential, reason) => {
    expect(() => authorize(scheme, credential)).toThrow(reason);
    expect(() => authorize(scheme, credential)).not.toThrow('canary');
  });

  test('lists a user name among the secrets only where it is the key', () => {
    expect(authorize(http('basic'), 'ann:pw').secrets).toEqual([btoa('ann:pw'), 'ann:pw', 'pw']);
    expect(authorize(http('basic'), 'sk_test:').secrets).toContain('sk_test');
    expect(authorize(http('basic'), `${'k'.repeat(20)}:X`).secrets).not.toContain('X');
  });
});

describe('a client certificate', () => {
  const plan = { schemes: { tls: { type: 'mutualTLS', env: { cert: ['CERT'], key: ['KEY'] } } }, defaultScheme: 'tls' };

  test('comes from the environment as a path or as text', () => {
    const env = { CERT: join(scratchFolder({ 'c.pem': 'C' }), 'c.pem'), KEY: '-----BEGIN\\nK' };
    expect(createAuthenticator(plan, { env }).authorize().tls).toMatchObject({ cert: 'C', key: '-----BEGIN\nK' });
  });

  test('that cannot be read is named by its variable', () => {
    expect(() => createAuthenticator(plan, { env: { CERT: 'missing' } }).authorize()).toThrow(
      /^CERT is neither PEM text nor/,
    );
  });

  test('on the connection satisfies the scheme', () => {
    expect(createAuthenticator(plan, { env: {}, hasClientCertificate: true }).authorize().schemes).toEqual(['tls']);
  });
});
