import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createValidator } from '../src/index.ts';

const URIS = ['https://u:p@example.com:80/a/%20b?c=d#e', 'http://[::1]:8/a', 'urn:a:b', 'mailto:a@b.c', 'x://[v1.a]'];

const SAMPLES = {
  date: ['2024-02-29', '1900-02-28', '0001-12-31'],
  time: ['12:00:00.5+01:30', '23:59:60Z', '15:59:60-08:00', '00:29:60+0030'],
  'date-time': ['2024-02-29T23:59:60Z', '2023-11-30 10:20:30.123-02'],
  'iso-time': ['12:00:00', '23:59:60'],
  'iso-date-time': ['2024-02-29t12:00:00'],
  duration: ['P1Y2M3DT4H5M6S', 'P2W', 'PT1M'],
  uri: URIS,
  'uri-reference': [...URIS, '../a?b#c', '//host', '#'],
  'uri-template': ['/a/{b}/%20{?c,d*,e:12}'],
  email: ['a.b+c@d-e.example'],
  hostname: ['a-b.example.', `${'a'.repeat(63)}.b`],
  ipv4: ['255.0.10.199'],
  ipv6: ['::', '1:2:3:4:5:6:7:8', 'fe80::a:1', '::ffff:1.2.3.4', '1:2:3:4:5:6:1.2.3.4', '1:2:3:4:5:6:7::'],
  regex: ['^(a|[b])+\\z'],
  uuid: ['urn:uuid:123e4567-e89b-12d3-a456-426614174000', '123E4567-E89B-12D3-A456-426614174000'],
  'json-pointer': ['', '/a~0/~1b'],
  'json-pointer-uri-fragment': ['#/a~0/%20'],
  'relative-json-pointer': ['0#', '12/a~1'],
};

const edit = fc.tuple(fc.nat(70), fc.nat(1), fc.constantFrom('', ...'0123569afTZ:.-+/%#?@~ {}[]é'));
const ajv = addFormats(new Ajv());
const validator = createValidator({}, { strict: true });

it.each(Object.entries(SAMPLES))('agrees with ajv-formats on texts near a valid %s', (format, samples) => {
  const schema = { type: 'string', format };
  const fits = (text) => validator.check(schema, text, { direction: 'request' }).length === 0;
  expect(samples.filter(fits)).toEqual(samples);
  const agrees = fc.property(fc.constantFrom(...samples), edit, (sample, [place, removed, added]) => {
    const at = place % (sample.length + 1);
    const text = sample.slice(0, at) + added + sample.slice(at + removed);
    // ajv-formats takes one slash before a host, and any hour or minute before a leap second.
    fc.pre(!/^[^/]*\/[^/]*\[|(2[4-9]|[3-9]\d):\d\d:|:[6-9]\d:\d\d/.test(text) || !/time|uri$|reference/.test(format));
    expect(fits(text), text).toBe(ajv.validate(schema, text));
  });
  fc.assert(agrees, { seed: 7, numRuns: 600 });
});
