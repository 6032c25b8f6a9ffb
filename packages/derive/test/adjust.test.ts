import { describe, expect, it } from 'vitest';
import { adjustDerived, adjustManifest } from '../src/adjust/index.ts';
import { body, deriveDocument, parameter, STRING } from './documents.ts';

const using = (name) => body('application/json', { schema: { $ref: `#/components/schemas/${name}` } });
const document = {
  security: [{ key: [] }, { sudo: [] }],
  paths: {
    '/pets': {
      get: { operationId: 'listPets', tags: ['Pets'], parameters: [parameter('query', 'k', { required: true })] },
      post: { operationId: 'addPet', tags: ['Pets'], ...using('Pet') },
    },
    '/orders/new': { post: { operationId: 'order', security: [], ...using('Order') } },
  },
  components: {
    schemas: { Pet: STRING, Order: STRING, Unused: STRING },
    securitySchemes: {
      key: { type: 'apiKey', in: 'header', name: 'X-Key' },
      sudo: { type: 'apiKey', in: 'query', name: 'sudo' },
    },
  },
};
const { manifest } = await deriveDocument(document);

describe('adjustManifest', () => {
  it('refuses an effect for an unknown action, as a client does', () => {
    expect(() => adjustManifest(manifest, { effects: { add_pets: 'read' } })).toThrow(
      expect.objectContaining({ code: 'unknown_action', hint: 'did you mean add_pet?' }),
    );
  });

  it('changes nothing unasked', () => {
    expect(adjustManifest(manifest, {})).toEqual(manifest);
    expect(Object.keys(manifest.$defs)).toContain('Unused');
  });

  it.each([
    [{ include: ['tag:pets'] }, ['list_pets', 'add_pet'], ['Pet']],
    [{ include: ['path:/orders/*', 'name:listPets'] }, ['list_pets', 'order'], ['Order']],
    [{ include: ['*pet*'], exclude: ['method:post'] }, ['list_pets'], []],
    [{ readOnly: true, effects: { order: 'read', listPets: 'write' } }, ['order'], ['Order']],
  ])('%j keeps %j and prunes to %j', (adjustments, names, definitions) => {
    const { actions, $defs } = adjustManifest(manifest, adjustments);
    expect([actions.map(({ name }) => name), Object.keys($defs)]).toEqual([names, definitions]);
  });

  it('gives what deriving with that id would', async () => {
    const guessed = (await deriveDocument(document, { id: undefined })).manifest;
    expect(adjustManifest(guessed, { id: 'shop' })).toEqual((await deriveDocument(document, { id: 'shop' })).manifest);
  });

  it('replaces the schemes, and leaves anonymous actions so', () => {
    const { auth, actions } = adjustManifest(manifest, { auth: 'query:k' });
    expect(auth).toMatchObject({ defaultScheme: 'query', secrets: [{ name: 'DEMO_API_KEY' }] });
    expect(actions.map(({ security }) => security)).toEqual([undefined, undefined, []]);
    expect(actions[0].parameters).toEqual([parameter('query', 'k', { credential: true })]);
    expect(adjustManifest(manifest, { auth: 'none' }).auth).toEqual({ schemes: {}, secrets: [] });
  });

  it('puts a prefix with no scheme before the key in Authorization, and does not guess among others', () => {
    const prefixes = (...headers) => {
      const schemes = Object.fromEntries(
        headers.map((name) => [name, { type: 'apiKey', in: 'header', name, env: {} }]),
      );
      const { auth } = adjustManifest(
        { ...manifest, auth: { schemes, secrets: [] } },
        { authPrefixes: { '': 'token ' } },
      );
      return Object.values(auth.schemes).map(({ prefix }) => prefix);
    };
    expect(prefixes('Sudo', 'Authorization')).toEqual([undefined, 'token ']);
    expect(() => prefixes('Sudo', 'X-Key')).toThrow('several API keys');
  });

  it('pins schemes, and sets prefixes and variables, leaving its input alone', () => {
    const before = structuredClone(manifest);
    const adjustments = {
      authSchemes: ['key', 'sudo'],
      authPrefixes: { '': 'token ' },
      authVariables: { sudo: 'AS_USER' },
    };
    const { auth } = adjustManifest(manifest, adjustments);
    expect([auth.pinned, auth.schemes.key.prefix, auth.schemes.sudo.prefix]).toEqual([
      ['key', 'sudo'],
      'token ',
      undefined,
    ]);
    expect(auth.secrets).toMatchObject([
      { name: 'DEMO_API_KEY', required: true },
      { name: 'AS_USER', required: true },
    ]);
    expect(manifest).toEqual(before);
  });

  it.each([
    [{ exclude: ['tag:Pats'] }, 'did you mean tag:Pets?'],
    [{ authSchemes: ['constructor'] }, 'there is key, sudo'],
    [{ auth: 'header:a b' }, 'use none, bearer, basic, header:NAME, query:NAME or sigv4:SERVICE'],
  ])('refuses %j', (adjustments, hint) => {
    expect(() => adjustManifest(manifest, adjustments)).toThrow(expect.objectContaining({ code: 'usage', hint }));
  });
});

describe('adjustDerived', () => {
  const broken = { post: { tags: ['Broken'], requestBody: { $ref: '#/gone' } } };
  it.each([
    [{}, [3, 1, 4, 1]],
    [{ exclude: ['tag:Broken'] }, [3, 0, 3, 0]],
    [{ include: ['/broken'] }, [0, 1, 1, 1]],
    [{ readOnly: true }, [1, 0, 1, 0]],
  ])('under %j counts actions, skipped, all and diagnostics as %j', async (adjustments, counts) => {
    const derived = await deriveDocument({ ...document, paths: { ...document.paths, '/broken': broken } });
    const { manifest, skipped, totalOperations, diagnostics } = adjustDerived(derived, adjustments);
    expect([manifest.actions.length, skipped.length, totalOperations, diagnostics.length]).toEqual(counts);
  });
});
