import { expect, test } from 'vitest';
import { answer, bearer, inTurn, setup } from './setup.ts';

const env = { DEMO_KEY: 'the-credential' };
const fail = () => {
  throw new Error('broken');
};

test('hooks run around every attempt; only sign sees the credential', async () => {
  const seen: unknown[] = [];
  const { run, requests } = await setup({
    manifest: { auth: bearer },
    reply: inTurn(answer(503), answer(204)),
    options: {
      env,
      hooks: {
        beforeRequest({ headers }, { attempt }) {
          seen.push(headers.authorization);
          headers.Traceparent = `t${attempt}`;
        },
        async sign(request) {
          request.headers['x-signature'] = `${request.headers.authorization}+${request.headers.traceparent}`;
          request.url += '?signed';
        },
        afterResponse: ({ status_code }, { action }) => seen.push(`${action.name} ${status_code}`),
      },
    },
  });
  await run();
  expect(seen).toEqual(['Bearer ***oas-masked-secret***', 'run 503', 'Bearer ***oas-masked-secret***', 'run 204']);
  expect(requests[1]).toMatchObject({
    url: '/p?signed',
    headers: { authorization: 'Bearer the-credential', 'x-signature': 'Bearer the-credential+t2' },
  });
});

test.each([
  { beforeRequest: fail },
  { sign: fail },
  { sign: (request) => Object.assign(request, { url: 'http://a.test/' }) },
])('a hook that fails before the request ends the call (%#)', async (hooks) => {
  const { run, requests } = await setup({ options: { hooks } });
  expect([(await run()).error?.code, requests]).toEqual(['hook_failed', []]);
});

test('a hook that fails after the response does not make the call look failed', async () => {
  const { run } = await setup({ options: { hooks: { afterResponse: fail } } });
  expect(await run()).toMatchObject({ outcome: 'ok', warnings: ['the afterResponse hook failed: broken'] });
});
