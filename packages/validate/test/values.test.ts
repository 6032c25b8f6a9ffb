import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { check, fits } from './checks.ts';

describe('a value is judged as it would be sent', () => {
  it('takes an undefined property as absent, and leaves the value alone', () => {
    const value = Object.freeze({ a: undefined, b: undefined });
    const schema = { properties: { a: { type: 'string' } }, additionalProperties: false, maxProperties: 0 };
    expect(check(schema, value)).toEqual([]);
    expect(check({ required: ['a'] }, value)).toEqual(['/a is required']);
  });

  it('takes an undefined item as null', () => {
    expect(check({ items: { type: 'string' } }, ['a', undefined])).toEqual(['/1 must be a string']);
  });

  it('applies toJSON', () => {
    expect(fits({ items: { type: 'string', format: 'date-time' } }, [new Date(0)], { strict: true })).toBe(true);
    expect(check({ type: 'object' }, new Date(0))).toEqual(['must be an object']);
    expect(fits({ const: 5 }, { toJSON: () => 5 })).toBe(true);
  });

  it('does not see what an object inherits', () => {
    expect(check({ required: ['a'] }, Object.create({ a: 1 }))).toEqual(['/a is required']);
  });

  it.each(['constructor', 'toString', '__proto__', '$ref'])('takes %s as an ordinary name', (name) => {
    const schema = { properties: { [name]: { type: 'integer' } }, additionalProperties: false };
    for (const direction of ['request', 'response']) {
      expect(check(schema, {}, { direction })).toEqual([]);
      expect(check(schema, { [name]: 1 }, { direction })).toEqual([]);
      expect(check(schema, { [name]: 'x' }, { direction })).toEqual([`/${name} must be an integer`]);
      expect(check({ required: [name] }, {}, { direction })).toEqual([`/${name} is required`]);
    }
  });

  it.each([
    [Number.NaN, 'must be a finite number'],
    [Number.NEGATIVE_INFINITY, 'must be a finite number'],
    [new Date(Number.NaN), 'must be a valid date'],
    [new Map([['a', 1]]), 'must be plain data, not a Map'],
    [Promise.resolve(1), 'must be plain data, not a Promise'],
  ])('refuses %s, which JSON would lose, under any schema', (value, message) => {
    expect(check(true, { a: [value] })).toEqual([`/a/0 ${message}`]);
  });

  it('refuses a cycle, but not an object that is used twice', () => {
    const shared = {};
    const cyclic = { a: { b: null } };
    cyclic.a.b = cyclic;
    expect(check(true, [shared, shared])).toEqual([]);
    expect(check(true, cyclic)).toEqual(['/a/b must not contain itself']);
  });
});

describe('raw bytes', () => {
  const upload = { properties: { file: { type: 'string', format: 'binary', maxLength: 3 } } };

  it.each([
    ['bytes', (size) => new Uint8Array(size)],
    ['a Buffer', (size) => Buffer.alloc(size)],
    ['an ArrayBuffer', (size) => new ArrayBuffer(size)],
    ['a Blob', (size) => new Blob([new Uint8Array(size)])],
    ['base64', (size) => Buffer.alloc(size).toString('base64')],
    ['a base64 file', (size) => ({ base64: Buffer.alloc(size).toString('base64'), filename: 'a.bin' })],
  ])('may be %s, whose bytes are counted', (_, ofSize) => {
    expect(check(upload, { file: ofSize(3) })).toEqual([]);
    expect(check(upload, { file: ofSize(4) })).toEqual(['/file must have at most 3 bytes']);
  });

  it('may be a stream, which is not read', () => {
    const stream = Readable.from(['abcdef']);
    expect(check(upload, { file: stream })).toEqual([]);
    expect(check(upload, { file: new Blob(['a']).stream() })).toEqual([]);
    expect(stream.readableDidRead).toBe(false);
  });

  it('fit no other type, and nothing else fits them', () => {
    expect(check({ type: 'object' }, new Uint8Array(1))).toEqual(['must be an object']);
    expect(check({ type: 'string', format: 'byte' }, new Uint8Array(1))).toEqual(['must be a string']);
    expect(check(upload, { file: 5 })).toEqual([expect.stringMatching(/^\/file must be bytes, /)]);
  });
});
