import { setTimeout } from 'node:timers/promises';
import { scratchFolder } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { folderStore, memoryStore } from '../src/index.ts';

// Each kind gives the function that opens one store again, as another process would.
const kinds = {
  memory() {
    const store = memoryStore();
    return () => store;
  },
  folder() {
    const folder = scratchFolder();
    return () => folderStore(folder);
  },
};

describe.each(Object.keys(kinds))('a %s store', (kind) => {
  test.each(['', 'naïve ☃\n\0', 'x'.repeat(1_000_000)])('keeps, replaces and removes text (%#)', async (text) => {
    const open = kinds[kind]();
    expect(await open().read('a')).toBeUndefined();
    await open().lock('a', (record) => record.write('first'));
    expect(await open().lock('a', (record) => record.write(text).then(() => record.value))).toBe('first');
    expect(await open().read('a')).toBe(text);
    for (const _ of [1, 2]) await open().lock('a', (record) => record.remove());
    expect(await open().read('a')).toBeUndefined();
  });

  test('takes any text as a name', async () => {
    const store = kinds[kind]()();
    const names = ['a', 'A', '', 'key', '../a', 'a/b', 'n'.repeat(5000)];
    await Promise.all(names.map((name) => store.lock(name, (record) => record.write(name))));
    expect(await Promise.all(names.map(store.read))).toEqual(names);
  });

  test('lets one holder in at a time', async () => {
    const open = kinds[kind]();
    const increment = async (record) => {
      await setTimeout(1);
      await record.write(String(Number(record.value ?? 0) + 1));
    };
    await Promise.all(Array.from({ length: 20 }, () => open().lock('count', increment)));
    expect(await open().read('count')).toBe('20');
  });

  test('holds up neither readers nor other records', async () => {
    const open = kinds[kind]();
    await open().lock('a', async (record) => {
      await record.write('1');
      await open().lock('b', (other) => other.write('2'));
      expect([await open().read('a'), await open().read('b')]).toEqual(['1', '2']);
    });
  });

  test('passes on what the work throws, keeps what it wrote, and frees the lock', async () => {
    const store = kinds[kind]()();
    const error = Object.assign(new Error('its own'), { syscall: 'connect', code: 'ECONNRESET' });
    const failing = store.lock('a', (record) => record.write('kept').then(() => Promise.reject(error)));
    await expect(failing).rejects.toBe(error);
    expect(await store.lock('a', async ({ value }) => value)).toBe('kept');
  });

  test('refuses a change after the lock is released', async () => {
    const store = kinds[kind]()();
    const record = await store.lock('a', (held) => held.write('kept').then(() => held));
    await expect(record.write('late')).rejects.toMatchObject({ code: 'lock_lost' });
    await expect(record.remove()).rejects.toMatchObject({ code: 'lock_lost' });
    expect(await store.read('a')).toBe('kept');
  });
});
