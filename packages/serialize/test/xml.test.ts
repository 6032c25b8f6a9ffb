import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBody, serializeBody } from '../src/index.ts';
import { array, bytes, components, integer, object, ref, refusal, seeded, string } from './support.ts';

const as = (schema, xml) => ({ ...schema, xml });
const doc = (properties) => as(object(properties), { name: 'document' });
const attribute = (schema) => as(schema, { nodeType: 'attribute' });
const text = (schema) => as(schema, { nodeType: 'text' });
const cdata = as(string, { nodeType: 'cdata' });
const wrapper = (name) => ({ nodeType: 'element', name });
const animal = as(string, { name: 'animal' });
const NIL = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil="true"';

const options = components({
  Person: object({
    id: attribute(integer),
    name: as(string, { namespace: 'https://example.com/schema/sample', prefix: 'sample' }),
  }),
  Documentation: object({ content: cdata }),
  Bare: as(object({ content: cdata }), { nodeType: 'none' }),
  Cat: object({ lives: integer }),
  Dog: object({ bark: string }),
  Kitten: { allOf: [as(object({ lives: integer }), { prefix: 'k', namespace: 'urn:k' }), object({ age: integer })] },
  Tree: object({ kids: array(ref('Tree')) }),
  Names: array(string),
});
const write = (schema, value) => serializeBody('application/xml', { schema }, value, options).body;
const read = (schema, xml) => decodeBody('application/xml', bytes(xml), { schema }, options);

const pets = { animals: ['dog', 'cat'] };
const product = as(
  object({
    count: attribute({ type: ['number', 'null'] }),
    rating: attribute(string),
    description: string,
    related: { type: ['object', 'null'] },
  }),
  { name: 'product' },
);

// biome-ignore format: a table, which starts with the XML Object Examples of the specification
describe.each([
  ['no XML Object', doc({ animals: string }), { animals: 'dog, cat' }, '<document><animals>dog, cat</animals></document>'],
  ['a plain array', doc({ animals: array(string) }), pets, '<document><animals>dog</animals><animals>cat</animals></document>'],
  ['attribute, prefix and namespace', ref('Person'), { id: 123, name: 'example' },
    '<Person id="123"><sample:name xmlns:sample="https://example.com/schema/sample">example</sample:name></Person>'],
  ['named items', doc({ animals: as(array(animal), { name: 'aliens' }) }), pets, '<document><animal>dog</animal><animal>cat</animal></document>'],
  ['a wrapper', doc({ animals: as(array(string), wrapper()) }), pets, '<document><animals><animals>dog</animals><animals>cat</animals></animals></document>'],
  ['a wrapper and named items', doc({ animals: as(array(animal), wrapper()) }), pets, '<document><animals><animal>dog</animal><animal>cat</animal></animals></document>'],
  ['both named', doc({ animals: as(array(animal), wrapper('aliens')) }), pets, '<document><aliens><animal>dog</animal><animal>cat</animal></aliens></document>'],
  ['a named wrapper', doc({ animals: as(array(string), wrapper('aliens')) }), pets, '<document><aliens><aliens>dog</aliens><aliens>cat</aliens></aliens></document>'],
  ['attributes and text', as(array(as({ properties: { kind: attribute(string), name: text(string) } }, { name: 'animal' })), wrapper('animals')),
    [{ kind: 'Cat', name: 'Fluffy' }], '<animals><animal kind="Cat">Fluffy</animal></animals>'],
  ['CDATA', ref('Documentation'), { content: '<html>' }, '<Documentation><![CDATA[<html>]]></Documentation>'],
  ['a root named where it is used', as(ref('Bare'), wrapper('Stored')), { content: ']]>' }, '<Stored><![CDATA[]]]]><![CDATA[>]]></Stored>'],
  ['ordered elements', as({ type: 'array', prefixItems: [as(string, { name: 'One' }), as(object({ unit: attribute(string), value: text(integer) }), { name: 'Two' }), as({ type: ['boolean', 'null'] }, { name: 'Three' })] }, wrapper('OneTwoThree')),
    ['Some text', { unit: 'cubits', value: 42 }, null], `<OneTwoThree><One>Some text</One><Two unit="cubits">42</Two><Three ${NIL}/></OneTwoThree>`],
  ['ordered text', as({ type: 'array', prefixItems: [text(string), as(integer, { name: 'data' }), text(string)] }, wrapper('Report')),
    ['Before.', 42, 'After.'], '<Report>Before.<data>42</data>After.</Report>'],
  ['nulls', product, { count: null, description: 'Thing', related: null }, `<product><description>Thing</description><related ${NIL}/></product>`],
  ['no nulls', product, { count: 42, description: 'Thing', related: {} }, '<product count="42"><description>Thing</description><related></related></product>'],
  ['a list where one value is declared', doc({ animals: animal }), pets, '<document><animal>dog</animal><animal>cat</animal></document>'],
  ['the fields of 3.0', doc({ id: as(string, { attribute: true }), a: as(array(animal), { wrapped: true }) }), { id: '007', a: [] }, '<document id="007"><a></a></document>'],
  ['a default namespace', as(object({ a: integer }), { name: 'r', namespace: 'urn:r' }), { a: 2n ** 60n }, '<r xmlns="urn:r"><a>1152921504606846976</a></r>'],
  ['a referenced element', doc({ pet: ref('Cat'), b: as(ref('Dog'), { name: 'hound' }) }), { pet: { lives: 9 }, b: {} }, '<document><Cat><lives>9</lives></Cat><hound></hound></document>'],
  ['an element around a reference', as(ref('Cat'), wrapper('box')), { lives: 9 }, '<box><Cat><lives>9</lives></Cat></box>'],
  ['a referenced list', doc({ n: ref('Names') }), { n: ['a'] }, '<document><n>a</n></document>'],
  ['an object with no node', doc({ b: ref('Bare'), n: integer }), { b: { content: 'x' }, n: 1 }, '<document><![CDATA[x]]><n>1</n></document>'],
  ['allOf', ref('Kitten'), { lives: 9, age: 1 }, '<k:Kitten xmlns:k="urn:k"><lives>9</lives><age>1</age></k:Kitten>'],
  ['oneOf', { oneOf: [ref('Cat'), ref('Dog')] }, { bark: '1' }, '<Dog><bark>1</bark></Dog>'],
  ['recursion', ref('Tree'), { kids: [{ kids: [{}] }] }, '<Tree><Tree><Tree></Tree></Tree></Tree>'],
  ['a map', { ...doc({}), additionalProperties: integer }, JSON.parse('{"__proto__":1}'), '<document><__proto__>1</__proto__></document>'],
  ['escapes', doc({ a: attribute(string), b: string }), { a: '"\n', b: '<&>\r' }, '<document a="&quot;&#10;"><b>&lt;&amp;&gt;&#13;</b></document>'],
])('%s', (_, schema, value, xml) => {
  it('is written', () => expect(write(schema, value)).toBe(xml));
  it('is read', () => expect(read(schema, xml)).toEqual(value));
});

it('passes a string as it is, both ways', () => {
  expect(write(ref('Cat'), '<a/>')).toBe('<a/>');
  expect(read(string, '<a/>')).toBe('<a/>');
  expect(read(undefined, '<a/>')).toBe('<a/>');
});

it.each([
  [doc({}), { 'a><b': 1 }, /^body \/a><b: .*not a valid XML name/],
  [doc({}), { a: ['\0'] }, /^body \/a\/0: .*character/],
  [doc({ a: attribute({}) }), { a: {} }, /attribute or text/],
  [object({}), {}, /needs `xml.name`/],
])('refuses %j %j', (schema, value, message) => {
  expect(refusal(() => write(schema, value))).toMatch(message);
});

// biome-ignore format: a table
it.each([
  ['layout', ref('Documentation'), '\n<?xml version="1.0"?>\n<Documentation>\n  <![CDATA[ a ]]>\n</Documentation>', { content: ' a ' }],
  ['another prefix', ref('Person'), '<Person xmlns:x="https://example.com/schema/sample"><x:name>007</x:name></Person>', { name: '007' }],
  ['another namespace', doc({ link: string }), '<d xmlns:a="urn:a"><a:link>1</a:link><link>2</link></d>', { link: '2', 'a:link': '1' }],
  ['an undeclared xsi', product, '<product><related xsi:nil="true" /></product>', { count: null, related: null }],
  ['what is not described', doc({ n: integer }), '<d v="1"><n>x</n><e><f>1</f><f>2</f></e>t</d>', { n: 'x', v: '1', e: { f: ['1', '2'] }, '#text': 't' }],
  ['a root list', array(ref('Cat')), '<List><item><lives>1</lives></item></List>', [{ lives: 1 }]],
  ['a required empty list', object({ a: array(string) }, { required: ['a'] }), '<d/>', { a: [] }],
  ['references named by property', doc({ a: ref('Cat'), b: ref('Cat') }), '<d><b><lives>1</lives></b></d>', { b: { lives: 1 } }],
])('reads %s', (_, schema, xml, value) => {
  expect(read(schema, xml)).toEqual(value);
});

it('reads the charset that the declaration names', () => {
  const content = Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?><d><a>é</a></d>', 'latin1');
  expect(decodeBody('text/xml', content, { schema: doc({}) })).toEqual({ a: 'é' });
});

it.each([
  ['<a><b></a>', /well-formed/],
  ['<!DOCTYPE a [<!ENTITY e "text">]><a>&e;</a>', /well-formed/],
  ['<a>'.repeat(600) + '</a>'.repeat(600), /nests/],
  ['<a>'.repeat(100_000), /nests/],
])('refuses to read bad XML %#', (xml, message) => {
  expect(() => read(doc({}), xml)).toThrow(message);
});

it('reads back any text', () => {
  const schema = doc({ a: attribute(string), b: array(string), c: object({ d: cdata }, { required: ['d'] }) });
  const any = fc.string({ unit: fc.constantFrom(...'a <>&"\'\t\r\né😀', ']]>') });
  fc.assert(
    fc.property(any, fc.array(any, { minLength: 1 }), any, (a, b, d) => {
      expect(read(schema, write(schema, { a, b, c: { d } }))).toEqual({ a, b, c: { d } });
    }),
    seeded,
  );
});
