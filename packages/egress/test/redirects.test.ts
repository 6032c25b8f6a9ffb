import { loopback } from '@oas/testkit';
import { expect, test } from 'vitest';
import { followRedirects } from '../src/index.ts';
import { get, transportWith } from './setup.ts';

const redirecting = (status, location) =>
  loopback(({ url }, response) => response.writeHead(url === '/a/end' ? 200 : status, { location }).end());

const follow = (servers, fields, options) => {
  const { send } = transportWith({ trustedOrigins: servers.map(({ origin }) => origin) });
  return followRedirects(send, get(servers[0].origin, { path: '/a/start', ...fields }), options);
};

test.each([
  [301, 'POST', 'GET'],
  [302, 'POST', 'GET'],
  [302, 'PUT', 'PUT'],
  [303, 'PUT', 'GET'],
  [307, 'POST', 'POST'],
  [308, 'POST', 'POST'],
])('a %i after a %s leads to a %s', async (status, method, expected) => {
  const api = await redirecting(status, 'end#part');
  const { url } = await follow([api], { method, body: 'x', headers: { 'content-type': 'a/b', 'x-key': 'k' } });
  const { headers, body, ...last } = api.requests[1];
  expect(url).toBe(`${api.origin}/a/end`);
  expect([last.method, headers['x-key']]).toEqual([expected, 'k']);
  expect([headers['content-type'], String(body)]).toEqual(expected === 'GET' ? [undefined, ''] : ['a/b', 'x']);
});

test('another origin gets no header that could hold a key', async () => {
  const other = await loopback();
  const api = await redirecting(302, other.origin);
  await follow([api, other], { headers: { authorization: 'a', cookie: 'b', 'x-anything': 'c', accept: 'a/b' } });
  expect(Object.keys(other.requests[0].headers).sort()).toEqual(['accept', 'connection', 'host']);
});

test.each([
  ['the query', '/?key=a%2fb%20c', {}],
  ['the body', '/', { method: 'POST', body: Buffer.from('token=a%2Fb+c') }],
])('a secret in %s does not follow to another origin', async (_, path, fields) => {
  const other = await loopback();
  const api = await redirecting(307, other.origin + path);
  await expect(follow([api, other], fields, { secrets: ['a/b c'] })).rejects.toMatchObject({ code: 'address_refused' });
  expect(other.requests).toEqual([]);
});

test('every hop passes the guard, and the request counts as sent', async () => {
  const other = await loopback();
  await expect(follow([await redirecting(302, other.origin)])).rejects.toMatchObject({
    code: 'address_refused',
    sent: true,
  });
  expect(other.requests).toEqual([]);
});

test('five redirects are followed at most', async () => {
  const api = await redirecting(302, '/again');
  await expect(follow([api], { stream: true })).rejects.toMatchObject({ code: 'too_many_redirects' });
  expect(api.requests).toHaveLength(6);
});

test('only HTTP is followed', async () => {
  await expect(follow([await redirecting(302, 'file:///x')])).rejects.toMatchObject({ code: 'bad_response' });
});

test('a redirect that needs a consumed stream is returned', async () => {
  async function* body() {
    yield Buffer.from('x');
  }
  expect((await follow([await redirecting(307, 'end')], { method: 'PUT', body: body() })).status).toBe(307);
});
