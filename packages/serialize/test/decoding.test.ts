import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  compileParameters,
  DecodeError,
  decodeBody,
  decodeItems,
  LimitError,
  parseExactJson,
  printableJson,
  serializeBody,
  stringifyJson,
} from '../src/index.ts';
import { array, binary, bytes, chunked, collect, components, integer, object, ref, seeded, string } from './support.ts';

const JSON_TYPE = 'application/json';
const LINES = 'application/jsonl';
const XML = 'application/xml';
const FORM = 'application/x-www-form-urlencoded';
const PARTS = 'multipart/form-data; boundary=B';
const number = { type: 'number' };
const int64 = { type: 'integer', format: 'int64' };
const latin1 = (text) => Uint8Array.from(Buffer.from(text, 'latin1'));

/** The value of some content, and what is said of it. */
function read(type, content, schema?, options = {}) {
  const said = [];
  const tell = ({ path, message }) => said.push(`${path} ${message}`);
  const given = typeof content === 'string' ? bytes(content) : content;
  return { value: decodeBody(type, given, { schema }, { onMismatch: tell, onWarning: tell, ...options }), said };
}

describe('exact numbers', () => {
  const NUMBERS = ['0.123456789012345678', '12345678901234567.89', '1e400', '-1E-400', '1.10', '9007199254740993'];
  const exact = { numbers: 'exact' };

  it.each(NUMBERS)('%s is read from every kind of content', (digits) => {
    const schema = object({ n: number });
    const contents = [
      [JSON_TYPE, `{"n":${digits}}`],
      [XML, `<r><n>${digits}</n></r>`],
      [FORM, `n=${digits}`],
      [PARTS, `--B\r\nContent-Disposition: form-data; name="n"\r\n\r\n${digits}\r\n--B--\r\n`],
    ];
    for (const [type, text] of contents)
      expect(stringifyJson(read(type, text, schema, exact).value)).toBe(`{"n":${digits}}`);
    expect(stringifyJson(read(LINES, `${digits}\n`, undefined, exact).value)).toBe(`[${digits}]`);
    expect(stringifyJson(read('text/plain', digits, number, exact).value)).toBe(digits);
  });

  it.each(NUMBERS)('%s is written to every kind of content and parameter', (digits) => {
    const value = parseExactJson(`{"n":${digits}}`);
    const media = { schema: object({ n: number }, { xml: { name: 'r' } }) };
    const bodyOf = (type) => Buffer.from(serializeBody(type, media, value, { boundary: 'B' }).body).toString();
    expect(bodyOf(JSON_TYPE)).toBe(`{"n":${digits}}`);
    expect(bodyOf(XML)).toBe(`<r><n>${digits}</n></r>`);
    expect(bodyOf(FORM)).toBe(`n=${digits}`);
    expect(bodyOf('multipart/form-data')).toContain(`name="n"\r\n\r\n${digits}\r\n`);
    const parameters = ['path', 'query', 'header'].map((place) => ({ name: 'n', in: place }));
    expect(compileParameters('/{n}', parameters)({ path: value, query: value, header: value })).toMatchObject({
      target: `/${digits}?n=${digits}`,
      headers: { n: digits },
    });
  });

  it('gives any JSON back as it came', () => {
    const digits = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,24})?([eE][+-]?\d{1,3})?$/);
    const item = fc.oneof(
      digits,
      digits.map((text) => JSON.stringify(`\\":${text},`)),
    );
    const property = fc.property(fc.array(item), (items) => {
      const text = `{"a":[${items}]}`;
      expect(stringifyJson(read(JSON_TYPE, text, undefined, exact).value)).toBe(text);
    });
    fc.assert(property, seeded);
  });

  it('takes 5.0 in an input for the integer', () => {
    expect(parseExactJson('[5.0,1e3,2.5E-3]')).toEqual([5, 1000, 0.0025]);
  });

  it('keeps the scale of a whole amount in an input', () => {
    expect(stringifyJson(parseExactJson('[10.00,0.000]'))).toBe('[10.00,0.000]');
  });

  it.each(['{1.10:1}', '[01.10]', '[1.10.0]', '[-]', '[1e]'])('refuses %s', (text) => {
    expect(() => parseExactJson(text)).toThrow(SyntaxError);
  });

  it('is never rounded by JSON.stringify', () => {
    expect(() => JSON.stringify(parseExactJson('[1.10]'))).toThrow(TypeError);
  });
});

describe('typed numbers', () => {
  const BIG = '100000000000000000';
  const kinds = {
    Size: object({ kind: { const: 'size' }, n: number }),
    Id: object({ kind: { const: 'id' }, n: int64 }),
    A: object({ n: number }),
    B: object({ n: int64 }),
  };
  const mapping = { a: ref('A').$ref, b: ref('B').$ref };
  const typed = { numbers: 'typed', ...components(kinds) };

  // biome-ignore format: a table
  it.each([
    [number, BIG, 1e17],
    [integer, BIG, 1e17],
    [int64, BIG, 10n ** 17n],
    [{ type: 'number', format: 'int64' }, BIG, 10n ** 17n],
    [{ type: 'integer', maximum: 2 ** 63 }, BIG, 10n ** 17n],
    [{}, BIG, 10n ** 17n],
    [{ anyOf: [number, string] }, BIG, 1e17],
    [{ allOf: [ref('A'), object({ id: int64 })] }, `{"n":${BIG},"id":${BIG}}`, { n: 1e17, id: 10n ** 17n }],
    [{ additionalProperties: array(number) }, `{"a":[1,${BIG}]}`, { a: [1, 1e17] }],
    [{ prefixItems: [int64, number] }, `[${BIG},${BIG}]`, [10n ** 17n, 1e17]],
    [array({ oneOf: [ref('Id'), ref('Size')] }), `[{"kind":"size","n":${BIG}},{"kind":"id","n":${BIG}}]`,
      [{ kind: 'size', n: 1e17 }, { kind: 'id', n: 10n ** 17n }]],
    [{ oneOf: [ref('B'), ref('A')], discriminator: { propertyName: 't', mapping } }, `{"t":"a","n":${BIG}}`, { t: 'a', n: 1e17 }],
  ])('under %j', (schema, text, value) => {
    expect(read(JSON_TYPE, text, schema, typed)).toEqual({ value, said: [] });
  });

  it('applies to items and to XML', () => {
    expect(read(LINES, `{"n":${BIG}}\n`, array(ref('A')), typed).value).toEqual([{ n: 1e17 }]);
    expect(read(LINES, `{"n":${BIG}}\n`, ref('A'), typed).value).toEqual([{ n: 1e17 }]);
    expect(read(XML, `<A><n>${BIG}</n></A>`, ref('A'), typed).value).toEqual({ n: 1e17 });
  });

  it.each([
    [number, 9007199254740992, /^\/0 is rounded/],
    [integer, 9007199254740993n, /^\/0 is a bigint/],
  ])('says so when digits and type cannot both be kept (%j)', (schema, value, warning) => {
    expect(read(JSON_TYPE, '[9007199254740993]', array(schema), typed)).toEqual({
      value: [value],
      said: [expect.stringMatching(warning)],
    });
  });
});

it.each([JSON_TYPE, 'text/csv', XML, FORM, LINES, 'text/event-stream', PARTS, undefined])(
  'format: binary keeps its bytes under %s',
  (type) => {
    for (const content of [bytes('\ufeff{"a": 1.10}\n'), Uint8Array.of(0x25, 0xff, 0)]) {
      expect(read(type, content, binary)).toEqual({ value: content, said: [] });
    }
  },
);

it('format: binary keeps its bytes in a form field', () => {
  expect(read(FORM, 'f=%FF%00+', object({ f: binary })).value).toEqual({ f: Uint8Array.of(0xff, 0, 0x20) });
});

describe('bytes that are not of their charset', () => {
  // biome-ignore format: a table
  const cases = [
    ['text/csv', 'caf\xe9', undefined, 'caf\ufffd'],
    ['text/plain; charset=us-ascii', 'caf\xe9', undefined, 'café'],
    ['text/plain; charset=utf-16le', 'a\0b', undefined, 'a\ufffd'],
    ['text/plain; charset=utf8mb4', 'a', undefined, 'a'],
    [JSON_TYPE, '["caf\xe9"]', undefined, ['caf\ufffd']],
    [XML, '<r><a>\xe9</a></r>', object({ a: string }), { a: '\ufffd' }],
    [FORM, 'a=%E9', undefined, { a: '\ufffd' }],
    [PARTS, '--B\r\nContent-Disposition: form-data; name="a"\r\n\r\n\xe9\r\n--B--\r\n', undefined, { a: '\ufffd' }],
    [LINES, '"\xe9"\n', undefined, ['\ufffd']],
    ['text/event-stream', 'data: \xe9\n\n', undefined, [{ data: '\ufffd' }]],
  ];

  it.each(cases)('are listed in %s, or else refused', (type, content, schema, value) => {
    expect(read(type, latin1(content), schema)).toEqual({ value, said: [expect.stringMatching(/bytes|charset/)] });
    expect(() => decodeBody(type, latin1(content), { schema })).toThrow(DecodeError);
  });

  it('are not a U+FFFD that was sent, nor a form in the charset that it names', () => {
    expect(read(JSON_TYPE, '"\ufffd"')).toEqual({ value: '\ufffd', said: [] });
    expect(read(`${FORM}; charset=iso-8859-1`, 'a=%E9')).toEqual({ value: { a: 'é' }, said: [] });
  });
});

describe('a sequence that is cut', () => {
  it.each([
    [LINES, '1\n{"a', [1]],
    ['application/json-seq', '\x1e1\n\x1e{"a', [1]],
    ['application/json-seq', '\x1e1\n\x1e12', [1]],
    ['text/event-stream', 'data: 1\n\ndata: 2\n', [{ data: '1' }]],
    ['text/event-stream', 'data: 1\r\n\r\neve', [{ data: '1' }]],
    ['multipart/mixed; boundary=B', '--B\r\n\r\n1\r\n--B\r\n\r\n2', ['1']],
  ])('keeps its whole items and says so: %s %j', async (type, text, value) => {
    expect(read(type, text)).toEqual({ value, said: [expect.stringContaining('ends in the middle')] });
    await expect(collect(decodeItems(type, chunked(bytes(text), 1)))).rejects.toThrow(DecodeError);
  });
});

it('lists a repeated key', () => {
  const text = '{"a":[{"b":1},{"b":1,"c":":","\\u0062" :2}]}';
  expect(read(JSON_TYPE, text, undefined, { thorough: true })).toEqual({
    value: { a: [{ b: 1 }, { b: 2, c: ':' }] },
    said: [expect.stringMatching(/^\/a\/1\/b is given more than once/)],
  });
});

describe('XML', () => {
  const user = object({ Name: string });
  const users = object({ Users: array(user), More: { type: 'boolean' } }, { required: ['Users'] });
  const aws = (content) =>
    `<ListResponse><ListResult>${content}</ListResult><ResponseMetadata><RequestId>r</RequestId></ResponseMetadata></ListResponse>`;
  const ResponseMetadata = { RequestId: 'r' };
  const instances = object({ Set: array({ ...user, xml: { name: 'item' } }, { xml: { name: 'set' } }) });

  // biome-ignore format: a table
  it.each([
    [aws('<Users><member><Name>a</Name></member></Users><More>true</More>'), users, { Users: [{ Name: 'a' }], More: true, ResponseMetadata }],
    [aws('<Names><Name><Name>a</Name></Name></Names>'), object({ Names: array({ ...user, xml: { name: 'Name' } }) }), { Names: [{ Name: 'a' }], ResponseMetadata }],
    [aws('<Users/>'), users, { Users: [], ResponseMetadata }],
    [aws('<Users><Name>a</Name></Users>'), users, { Users: [{ Name: 'a' }], ResponseMetadata }],
    [aws('<M><entry><key>a</key><value>1</value></entry></M>'), object({ M: { type: 'object', additionalProperties: integer } }), { M: { a: 1 }, ResponseMetadata }],
    ['<R xmlns="http://ec2.amazonaws.com/doc/"><set><item><Name>a</Name></item></set></R>', instances, { Set: [{ Name: 'a' }] }],
    ['<Name xmlns="http://s3.amazonaws.com/doc/">a</Name>', user, { Name: 'a' }],
    ['<Owner xmlns="http://s3.amazonaws.com/doc/"><Name>a</Name></Owner>', object({ Owner: user }), { Owner: { Name: 'a' } }],
    ['<Name xmlns="http://s3.amazonaws.com/doc/"><Name>a</Name></Name>', user, { Name: 'a' }],
    ['<AResponse><AResult><Name>a</Name></AResult></AResponse>', object({ AResult: user }), { AResult: { Name: 'a' } }],
    ['<r><Name><![CDATA[two]]> <![CDATA[words]]></Name></r>', user, { Name: 'two words' }],
    ['<r x="1"><Name>a</Name><y>2</y></r>', user, { Name: 'a', x: '1', y: '2' }],
    ['<r><Name>a</Name><Name>b</Name></r>', user, { Name: ['a', 'b'] }],
    ['<r><More>true</More><People><Name>a</Name></People></r>', users, { More: true, People: { Name: 'a' } }],
  ])('keeps all of %s', (text, schema, value) => {
    expect(read(XML, text, schema)).toEqual({ value, said: [] });
  });

  it('invents no item for an empty wrapper that is laid out on two lines', () => {
    const text = '<ListResponse><ListResult>\n <Users>\n </Users>\n</ListResult></ListResponse>';
    expect(read(XML, text, users)).toEqual({ value: { Users: [] }, said: [] });
  });

  const wrapped = object({ l: array({ ...string, xml: { name: 'i' } }, { xml: { wrapped: true } }) });

  // biome-ignore format: a table
  it.each([
    ['<r><n unit="kg">5</n></r>', object({ n: integer }), { n: 5 }, /^\/n .*attribute unit/],
    ['<r><l total="9"><i>a</i></l></r>', wrapped, { l: ['a'] }, /^\/l .*attribute total/],
    ['<r><l>note<i>a</i></l></r>', wrapped, { l: ['a'] }, /^\/l .*its text/],
    ['<r><l><i>a</i><next>b</next></l></r>', wrapped, { l: ['a', 'b'] }, /^\/l\/1 .*<next>/],
    ['<r><Name xsi:nil="true">a</Name></r>', user, { Name: null }, /^\/Name .*its text/],
    ['<r>a<Name>b</Name>c</r>', user, { Name: 'b', '#text': 'ac' }, /text between/],
    ['<Error><Code>1</Code></Error>', user, { Code: '1' }, /root element <Error>/],
    ['<Error><Message>no</Message></Error>', array(string), ['no'], /root element <Error>/],
    ['<r><Name>a</Name></r>', { ...user, xml: { name: 'user' } }, { Name: 'a' }, /root element <r>/],
    ['<r><Users><member><Name>a</Name></member></Users></r>', users, { Users: [{ Name: 'a' }] }, /^\/Users is wrapped/],
  ])('lists what does not fit in %s', (text, schema, value, mismatch) => {
    expect(read(XML, text, schema)).toEqual({ value, said: [expect.stringMatching(mismatch)] });
  });
});

describe('limits', () => {
  const options = { numbers: 'exact', maxValues: 1000 };

  it.each([
    [JSON_TYPE, `[${'{},'.repeat(300)}{}]`],
    [JSON_TYPE, `[${'0,'.repeat(1000)}0]`],
    [JSON_TYPE, `[${'1.0,'.repeat(200)}0]`],
    [LINES, '0\n'.repeat(300)],
    ['text/event-stream', 'data:\n\n'.repeat(300)],
    [XML, `<r>${'<a/>'.repeat(300)}</r>`],
    [FORM, 'a&'.repeat(300)],
  ])('refuses dense %s (%#)', (type, text) => {
    expect(() => read(type, text, object({}), options)).toThrow(/limit of 1000 values/);
  });

  it.each([
    [JSON_TYPE, '['.repeat(10_000) + ']'.repeat(10_000)],
    [LINES, `${'['.repeat(10_000) + ']'.repeat(10_000)}\n`],
    [XML, '<a>'.repeat(10_000) + '</a>'.repeat(10_000)],
  ])('refuses deep %s', (type, text) => {
    expect(() => read(type, text, object({}), { numbers: 'exact' })).toThrow(LimitError);
  });

  it('gives each item of a stream the limit to itself', async () => {
    const items = await collect(decodeItems(LINES, chunked(bytes('[{}]\n'.repeat(500)), 999), {}, options));
    expect(items).toHaveLength(500);
  });
});

it('escapes what a terminal would obey, in keys too', () => {
  expect(printableJson({ '\u202e': '\x7f\x9b\u2066é' })).toBe('{"\\u202e":"\\u007f\\u009b\\u2066é"}');
});
