import { describe, expect, it } from 'vitest';
import { body, deriveDocument, deriveOperation, parameter, pathsOf, STRING } from './documents.ts';

const BEARER = { type: 'http', scheme: 'Bearer' };
const key = (location, name = 'key') => ({ type: 'apiKey', in: location, name });
const oauth = { type: 'oauth2', flows: { clientCredentials: { tokenUrl: '/token', scopes: {} } } };
const manifestOf = async (securitySchemes, operations = [{}], fields = {}) =>
  (await deriveDocument({ paths: pathsOf(operations), components: { securitySchemes }, ...fields })).manifest;

describe('variables', () => {
  it.each([
    [key('cookie'), ['API_KEY']],
    [BEARER, ['TOKEN']],
    [{ type: 'http', scheme: 'basic' }, ['BASIC_AUTH']],
    [{ type: 'http', scheme: 'digest' }, ['BASIC_AUTH']],
    [{ type: 'http', scheme: 'HOBA' }, ['TOKEN']],
    [oauth, ['ACCESS_TOKEN', 'CLIENT_ID', 'CLIENT_SECRET', 'REFRESH_TOKEN']],
    [{ type: 'oauth2', flows: { implicit: {} } }, ['ACCESS_TOKEN']],
    [{ type: 'mutualTLS' }, ['CLIENT_CERT', 'CLIENT_KEY']],
  ])('of %j end in %j', async (scheme, kinds) => {
    const { auth } = await manifestOf({ myScheme: scheme });
    expect(Object.values(auth.schemes.myScheme.env)).toEqual(
      kinds.map((kind) => [`DEMO_MYSCHEME_${kind}`, `DEMO_MY_SCHEME_${kind}`, `DEMO_${kind}`]),
    );
  });

  it('give the short name to the most used scheme, a header on a tie', async () => {
    const schemes = { q: key('query'), h: key('header') };
    const owner = async (operations) => {
      const { auth } = await manifestOf(schemes, operations);
      return [auth.secrets.find(({ name }) => name === 'DEMO_API_KEY').scheme, auth.defaultScheme];
    };
    expect(await owner([{ security: [{ q: [] }, { h: [] }] }])).toEqual(['h', 'h']);
    expect(await owner([{ security: [{ q: [] }] }])).toEqual(['q', 'q']);
  });

  it('are never shared by two schemes', async () => {
    const { auth } = await manifestOf({
      access: BEARER,
      oauth,
      'a-b': key('header'),
      a_b: key('query'),
      aB: key('query'),
      ab: key('query'),
      键: key('cookie'),
    });
    const names = Object.values(auth.schemes).flatMap(({ env }) => Object.values(env).flat());
    expect(new Set(names).size).toBe(names.length);
  });

  it('are required only where some action has no other way', async () => {
    const security = [{ a: [], b: [] }, { a: [] }];
    const { auth } = await manifestOf({ a: BEARER, b: key('header') }, [{ security }, { security: [{ b: [] }, {}] }]);
    expect(Object.fromEntries(auth.secrets.map(({ name, required }) => [name, required]))).toEqual({
      DEMO_TOKEN: true,
      DEMO_API_KEY: false,
    });
  });
});

describe('security', () => {
  it("is the operation's, else the document's", async () => {
    const operations = [{}, { security: [] }, { security: [{ b: ['read'] }, {}] }];
    const { actions } = await manifestOf({ a: BEARER, b: oauth }, operations, { security: [{ a: [] }] });
    expect(actions.map(({ security }) => security)).toEqual([[{ a: [] }], [], [{ b: ['read'] }, {}]]);
  });

  it('loses an undeclared scheme, but not the operation', async () => {
    const { action, diagnostics } = await deriveOperation(
      { security: [{ tokn: [] }] },
      { components: { securitySchemes: { token: BEARER } } },
    );
    expect(action.security).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('did you mean token?') },
    ]);
  });
});

describe('credential parameters', () => {
  const required = (location, name) => parameter(location, name, { required: true });

  it('repeat a scheme, which is then sent even if the operation does not list it', async () => {
    const parameters = [required('header', 'KEY'), required('query', 'key')];
    const { actions } = await manifestOf({ a: BEARER, k: key('header') }, [{ parameters, security: [{ a: [] }] }]);
    expect(actions[0].parameters).toEqual([parameter('header', 'KEY', { credential: true }), parameters[1]]);
    expect(actions[0].security).toEqual([{ a: [], k: [] }, { a: [] }]);
  });

  it('stay data on an anonymous operation', async () => {
    const parameters = [required('query', 'key')];
    expect((await manifestOf({ k: key('query') }, [{ parameters, security: [] }])).actions[0].parameters).toEqual(
      parameters,
    );
  });

  it('declare a key if they are an Authorization header', async () => {
    const { auth, actions } = await manifestOf({}, [{ parameters: [required('header', 'authorization')] }]);
    expect(auth).toMatchObject({ defaultScheme: 'Authorization', secrets: [{ name: 'DEMO_API_KEY' }] });
    expect(actions[0].parameters[0].credential).toBe(true);
  });

  it.each([
    ['token', 5, 4, true],
    ['token', 4, 0, undefined],
    ['token', 5, 5, undefined],
    ['page_token', 5, 0, undefined],
    ['password', 5, 0, undefined],
  ])('%s on %i operations and not on %i: %s', async (name, having, lacking, credential) => {
    const operations = [...Array(having).fill({ parameters: [required('query', name)] }), ...Array(lacking).fill({})];
    expect((await manifestOf({ a: BEARER }, operations)).actions[0].parameters[0].credential).toBe(credential);
  });

  it('make a form field optional without touching other uses of its schema', async () => {
    const FORM = 'application/x-www-form-urlencoded';
    const Message = { type: 'object', required: ['token', 'text'], properties: { token: STRING, text: STRING } };
    const media = { schema: { $ref: '#/components/schemas/Message' } };
    const operations = [body('application/json', media), ...Array(5).fill(body(FORM, media, { required: true }))];
    const components = { securitySchemes: { a: BEARER }, schemas: { Message } };
    const { actions, $defs } = await manifestOf({}, operations, { components });
    expect(actions[1].body).toEqual({
      required: true,
      credentialFields: ['token'],
      content: { [FORM]: { schema: { ...Message, required: ['text'] } } },
    });
    expect(actions[0].body).toEqual({ content: { 'application/json': { schema: { $ref: '#/$defs/Message' } } } });
    expect($defs.Message).toEqual(Message);
  });
});
