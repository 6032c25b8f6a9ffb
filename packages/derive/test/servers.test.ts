import { describe, expect, it } from 'vitest';
import { DONE, deriveDocument } from './documents.ts';

const FETCHED = 'http://docs.test:81/specs/api.json';

describe('servers', () => {
  it.each([
    ['https://api.test/v1', FETCHED, 'https://api.test/v1'],
    ['/v1', FETCHED, 'http://docs.test:81/v1'],
    ['../v1/{a}', FETCHED, 'http://docs.test:81/v1/{a}'],
    ['//api.test/v1', FETCHED, 'http://api.test/v1'],
    ['//api.test/v1', undefined, 'https://api.test/v1'],
    ['api.test/v1', undefined, 'https://api.test/v1'],
    ['https://me:canary@api.test/v1?key=canary', undefined, 'https://api.test/v1'],
    ['/v1', undefined, undefined],
    ['wss://api.test', undefined, undefined],
  ])('%s from %s is %s', async (url, documentUrl, expected) => {
    const { manifest } = await deriveDocument({ servers: [{ url }] }, { documentUrl });
    expect(manifest.servers[0]?.url).toBe(expected);
  });

  it('defaults to the origin of the document', async () => {
    expect((await deriveDocument({}, { documentUrl: FETCHED })).manifest.servers).toEqual([
      { url: 'http://docs.test:81' },
    ]);
  });

  it('keeps variables, also where they decide that the URL is relative', async () => {
    const servers = [{ url: '{base}/{v}', variables: { base: { default: '/api' }, v: { enum: [1, 2] } } }];
    expect((await deriveDocument({ servers }, { documentUrl: FETCHED })).manifest.servers).toEqual([
      {
        url: 'http://docs.test:81{base}/{v}',
        variables: { base: { default: '/api' }, v: { default: '1', enum: ['1', '2'] } },
      },
    ]);
  });

  it('prefers those of the operation, then of its path item', async () => {
    const at = (host) => ({ servers: [{ url: `https://${host}.test` }], responses: DONE });
    const paths = { '/p': { servers: at('path').servers, get: at('own'), put: { responses: DONE }, post: at('root') } };
    const { manifest } = await deriveDocument({ servers: at('root').servers, paths });
    expect(manifest.actions.map(({ servers }) => servers?.[0].url)).toEqual([
      'https://own.test',
      'https://path.test',
      undefined,
    ]);
  });

  it("records the user's addresses without user info or query", async () => {
    const options = {
      documentUrl: 'http://me:canary@moved.test/a?key=canary',
      trustedOrigins: ['http://me:canary@docs.test'],
      baseUrl: 'http://me:canary@api.test/v1/?key=canary',
    };
    const derived = await deriveDocument({}, options);
    expect(derived.manifest).toMatchObject({
      baseUrl: 'http://api.test/v1',
      trustedOrigins: ['http://docs.test', 'http://api.test'],
    });
    expect(JSON.stringify(derived)).not.toContain('canary');
  });
});
