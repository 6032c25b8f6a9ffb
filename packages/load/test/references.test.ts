import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { LOAD_LIMITS, load } from '../src/index.ts';

const ROOT = 'openapi: 3.1.0';
const readFrom = ({ reader, url }, ref) => reader.data(new URL(ref, url).href, url);
const refusal = (text) => ({ hint: expect.stringContaining(text) });

describe('a local document', () => {
  function project() {
    const folder = scratchFolder({
      'api/openapi.yaml': ROOT,
      'api/parts/é b.yaml': 'a: 1',
      'api/.env': 'a: 1',
      'api/.git/config': 'a: 1',
      'api-private/b.yaml': 'a: 1',
    });
    symlinkSync(join(folder, 'api-private/b.yaml'), join(folder, 'api/out.yaml'));
    symlinkSync(join(folder, 'api/.env'), join(folder, 'api/env.yaml'));
    return { folder, path: join(folder, 'api/openapi.yaml') };
  }

  test('reads under its own folder', async () => {
    expect(await readFrom(await load(project().path), 'parts/é b.yaml')).toMatchObject({
      name: 'parts/é b.yaml',
      data: { a: 1 },
    });
  });

  test.each(['../api-private/b.yaml', '%2e%2e/api-private/b.yaml', 'out.yaml'])('needs a root for %s', async (ref) => {
    const { folder, path } = project();
    await expect(readFrom(await load(path), ref)).rejects.toMatchObject(refusal('refRoot'));
    expect((await readFrom(await load(path, { refRoot: folder }), ref)).data).toEqual({ a: 1 });
  });

  test.each(['.env', '%2Eenv', '.git/config', 'env.yaml'])('never reads %s', async (ref) => {
    const { folder, path } = project();
    await expect(readFrom(await load(path, { refRoot: folder }), ref)).rejects.toThrow('starts with a dot');
  });

  test('may itself be in a hidden folder', async () => {
    const folder = scratchFolder({ '.api/openapi.yaml': ROOT, '.api/a.yaml': 'a: 1' });
    expect((await readFrom(await load(join(folder, '.api/openapi.yaml')), 'a.yaml')).data).toEqual({ a: 1 });
  });

  test('names a fault without any path of the machine', async () => {
    const loaded = await load(project().path);
    await expect(readFrom(loaded, 'gone.yaml')).rejects.toMatchObject({
      message: 'cannot read gone.yaml: no such file',
    });
    await expect(readFrom(loaded, 'parts')).rejects.toMatchObject({ message: 'parts is not a regular file' });
  });

  test('asks for a bounded number of files', async () => {
    const loaded = await load(project().path);
    for (let n = 0; n < LOAD_LIMITS.files; n++) await readFrom(loaded, `../${n}`).catch(() => undefined);
    await expect(readFrom(loaded, 'more')).rejects.toMatchObject({ code: 'limit_exceeded' });
  });

  test('cannot reach a private address, even with remote references', async () => {
    const { origin, requests } = await loopback();
    const loaded = await load(project().path, { remoteRefs: true, allowPrivate: true });
    await expect(readFrom(loaded, origin)).rejects.toMatchObject({ code: 'address_refused' });
    expect(requests).toEqual([]);
  });
});

test('text reads no file unless it has a root', async () => {
  await expect(readFrom(await load({ text: ROOT }), 'package.json')).rejects.toMatchObject(refusal('refRoot'));
  const refRoot = scratchFolder({ 'a.yaml': 'a: 1' });
  expect((await readFrom(await load({ text: ROOT }, { refRoot }), 'a.yaml')).data).toEqual({ a: 1 });
});

describe('a fetched document', () => {
  async function fetched(options) {
    const server = await loopback((_, response) => response.end(ROOT));
    return { ...server, loaded: await load(`${server.origin}/api.yaml`, { allowPrivate: true, ...options }) };
  }

  test('needs remote references allowed', async () => {
    const { loaded, requests } = await fetched();
    await expect(readFrom(loaded, 'a.yaml')).rejects.toMatchObject(refusal('remoteRefs'));
    expect(requests).toHaveLength(1);
  });

  test('reads its own origin with its headers, and no other', async () => {
    const other = await loopback();
    const { loaded, requests } = await fetched({ remoteRefs: true, documentHeaders: { 'x-key': 'k' } });
    await readFrom(loaded, 'a.yaml');
    expect(requests[1]).toMatchObject({ url: '/a.yaml', headers: { 'x-key': 'k' } });
    await expect(readFrom(loaded, other.origin)).rejects.toThrow('its own origin');
    expect(other.requests).toEqual([]);
  });

  test('never reads a file', async () => {
    const refRoot = scratchFolder({ 'a.yaml': 'a: 1' });
    const { loaded } = await fetched({ remoteRefs: true, refRoot });
    await expect(readFrom(loaded, pathToFileURL(join(refRoot, 'a.yaml')).href)).rejects.toThrow('never reads a local');
  });

  test('has a bounded chain', async () => {
    const { loaded, origin } = await fetched({ remoteRefs: true });
    let last = loaded;
    for (let n = 0; n < LOAD_LIMITS.remoteDepth; n++) last = await loaded.reader.data(`${origin}/${n}`, last.url);
    await expect(loaded.reader.data(`${origin}/more`, last.url)).rejects.toMatchObject({ code: 'limit_exceeded' });
  });
});
