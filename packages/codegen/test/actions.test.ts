import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { integer, json, object, ref, string, typeErrors } from './support/connector.ts';

const $defs = { Pet: object({ name: string }, 'name'), Problem: object({ title: string }, 'title') };
const binary = { type: 'string', format: 'binary' };
const list = (items) => ({ type: 'array', items });
const errors = (actions, code, fields = {}) => typeErrors(testManifest(actions, { $defs, ...fields }), code);
const sending = (name, content, fields = {}) => ({ name, body: { required: true, content, ...fields } });
const giving = (name, content, fields = {}) => ({ name, responses: { 200: { content } }, ...fields });

test('parameters go by location, and only required ones are needed', () => {
  const parameters = [
    { name: 'id', in: 'path', required: true, schema: integer },
    { name: 'id', in: 'query', schema: list(string) },
    { name: 'ts', in: 'query', schema: { type: 'number' } },
    { name: 'filter', in: 'query', ...json(ref('Pet')) },
    { name: 'X-Key', in: 'header', required: true, credential: true, schema: string },
  ];
  const search = {
    name: 'search',
    parameters: [{ name: 'q', in: 'querystring', required: true, ...json(ref('Pet')) }],
  };
  const code = `
    client.get({ path: { id: 1 } });
    client.get({ path: { id: 1n }, query: { id: ['a'] as const, ts: '1.50', filter: { name: '' } }, header: { 'X-Key': '' } });
    !client.get();
    !client.get({ path: { id: 'one' } });
    !client.get({ path: { id: 1 }, query: { ts: 'soon' } });
    !client.get({ path: { id: 1 }, query: { typo: 1 } });
    !client.get({ path: { id: 1 }, body: {} });
    client.search({ querystring: { name: '' } });
    client.ping();
    client.ping({}, { timeout: 1 });
    !client.ping({ query: { a: 1 } });
    !client.missing();
    await client.$close();`;
  expect(errors([{ name: 'get', parameters }, search, { name: 'ping' }], code)).toEqual([]);
});

test('a body is typed by its media types', () => {
  const actions = [
    sending('upload', { 'image/png': { schema: binary } }),
    sending('parts', { 'multipart/form-data': { schema: object({ files: list(binary) }, 'files') } }),
    sending('either', { 'application/json': { schema: ref('Pet') }, 'text/plain': { schema: string } }),
    sending('xml', { 'application/xml': { schema: ref('Pet') } }),
    sending('lines', { 'application/jsonl': { itemSchema: ref('Pet') } }),
    sending('form', { 'application/x-www-form-urlencoded': { schema: ref('Pet') } }, { credentialFields: ['name'] }),
  ];
  const code = `
    client.upload({ body: new Uint8Array() });
    !client.upload({ body: 1 });
    client.parts({ body: { files: [new Uint8Array(), { base64: '', filename: 'a' }] } });
    client.either({ body: { name: '' } });
    client.either({ body: 'text' });
    !client.either({ body: 1 });
    client.xml({ body: '<Pet/>' });
    client.lines({ body: [{ name: '' }] });
    client.lines({ body: (async function* () { yield { name: '' }; })() });
    !client.lines({ body: [{}] });
    client.form({ body: {} });
    client.form({ body: { name: '' } });`;
  expect(errors(actions, code)).toEqual([]);
});

test('a result narrows on its outcome and status', () => {
  const responses = { 200: json(ref('Pet')), 404: json(ref('Problem')), '5XX': json(string), default: json(integer) };
  const code = `
    const result = await client.get();
    !result.body.name;
    if (result.outcome === 'ok') same<typeof result.body, api.Pet>();
    if (result.status_code === 404) same<typeof result.body, api.Problem>();
    if (result.status_code === 503) same<typeof result.body, string>();
    if (result.status_code === 400) same<typeof result.body, number>();
    if (result.outcome !== 'ok') result.error.message;
    const pet = api.unwrap(result);
    same<typeof pet, api.Pet>();
    const named: api.Result<api.GetResponses> = result;
    const flagged = await client.flagged();
    if (flagged.outcome === 'business_error') same<typeof flagged.body.ok, false>();`;
  expect(
    errors(
      [
        { name: 'get', responses },
        { name: 'flagged', okFlag: true },
      ],
      code,
    ),
  ).toEqual([]);
});

test('a response body is typed as it is decoded', () => {
  const actions = [
    giving('image', { 'image/png': { schema: binary } }),
    giving('text', { 'text/csv': {} }),
    giving('anything', { '*/*': { schema: ref('Pet') } }),
    giving('head', json(string).content, { method: 'HEAD' }),
    giving('report', { ...json(ref('Pet')).content, 'text/csv': {} }, { accept: 'application/json' }),
    { name: 'remove', responses: { 204: {} } },
  ];
  const code = `
    same<api.ImageResponses[200], Uint8Array>();
    same<api.TextResponses[200], string>();
    same<api.AnythingResponses[200], api.Pet>();
    same<api.HeadResponses[200], null>();
    same<api.RemoveResponses[204], null>();
    const usual = api.unwrap(await client.report());
    same<typeof usual, api.Pet>();
    const csv = api.unwrap(await client.report({}, { accept: 'text/csv' }));
    same<typeof csv, string>();`;
  expect(errors(actions, code)).toEqual([]);
});

test('streamed and paged items are typed', () => {
  const actions = [
    giving('lines', { 'application/jsonl': { itemSchema: ref('Pet') } }),
    giving('events', { 'text/event-stream': { schema: string } }),
    giving('list', json(object({ page: { allOf: [object({ data: list(object({ id: integer }, 'id')) })] } })).content, {
      pagination: { style: 'link', items: ['page', 'data'] },
    }),
  ];
  const code = `
    same<api.LinesResponses[200], api.Pet[]>();
    for await (const pet of api.unwrap(await client.lines.stream())) same<typeof pet, api.Pet>();
    for await (const event of api.unwrap(await client.events.stream())) same<typeof event.data, string>();
    for await (const item of client.list.items()) same<typeof item, { id: number }>();
    for await (const page of client.list.pages()) if (page.outcome === 'ok') page.body.page?.data;`;
  expect(errors(actions, code)).toEqual([]);
});

test('items are typed as every list that they may come from, also without pages', () => {
  const [ids, tags] = [list(object({ id: integer }, 'id')), list(string)];
  const actions = [
    giving('mixed', json(object({ pets: list(ref('Pet')), owners: ids, tags })).content, {
      pagination: { style: 'link' },
    }),
    giving('plain', json(list(ref('Pet'))).content),
  ];
  const code = `
    for await (const item of client.mixed.items()) same<typeof item, api.Pet | { id: number }>();
    for await (const item of client.plain.items()) same<typeof item, api.Pet>();`;
  expect(errors(actions, code)).toEqual([]);
});

test('webhooks and credentials are typed by name', () => {
  const webhooks = [{ name: 'new_pet', method: 'POST', key: 'newPet', body: json(ref('Pet')) }];
  const auth = { schemes: { 'api-key': { type: 'apiKey', in: 'header', name: 'K', env: {} } }, secrets: [] };
  const code = `
    same<api.Webhooks['new_pet'], api.Pet>();
    same<api.NewPetPayload, api.Pet>();
    api.validateWebhook('new_pet', {}).map((error) => error.message);
    !api.validateWebhook('old_pet', {});
    api.createClient({ credentials: { 'api-key': '' }, baseUrl: '' });
    api.createClient({ credentials: { apiKey: '' } });
    api.createClient({ credentials: async () => ({ apiKey: '' }) });
    !api.createClient({ credentials: { 'api-kye': '' } });
    !api.createClient({ baseURL: '' });`;
  expect(errors([], code, { webhooks, auth })).toEqual([]);
});
