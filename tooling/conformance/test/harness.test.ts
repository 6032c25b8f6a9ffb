import { spawnSync } from 'node:child_process';
import { scenariosOf } from '@oas/fixtures';
import { scratchFolder } from '@oas/testkit';
import { afterAll, describe, expect, test } from 'vitest';
import { checkKeywordTable } from '../src/checks/keyword-table.ts';
import { checkProof } from '../src/checks/row.ts';
import { report } from '../src/construct/report.ts';
import { expectEqual, expectMatch, Mismatch } from '../src/expectations.ts';
import { runtimeLeg } from '../src/legs/runtime.ts';
import { runScenario } from '../src/run.ts';
import { startServer } from '../src/server/server.ts';

const server = await startServer();
afterAll(() => server.close());

describe('a comparison', () => {
  test.each([
    [{ a: [1, 2] }, { a: [1, 3] }, 'it, at /a/1\n  expected: 3\n  actual:   2'],
    [{ a: 1, b: 2 }, { a: 1 }, 'it, at /b\n  expected: nothing\n  actual:   2'],
    [[1], [1, 2], 'expected: [ 1, 2 ]'],
    [1n, 1, 'actual:   1n'],
    [[], {}, 'expected: {}'],
  ])('names where %o differs', (actual, expected, message) => {
    expect(() => expectEqual('it', actual, expected)).toThrow(message);
  });

  test('in part lets more keys pass, but no more items', () => {
    expectMatch('it', [{ a: 1, b: 2 }], [{ a: 1 }]);
    expect(() => expectMatch('it', [{}, {}], [{}])).toThrow(Mismatch);
  });
});

describe('the proof of a row', () => {
  const parameter = { name: 'a', in: 'query', required: true, schema: { type: 'string' } };
  function prove(call, wire = server) {
    const row = { versions: '3.1', selector: '$..required' };
    const construct = { id: 'a.b', row, cases: [{ name: 'n', parameter, calls: [call] }], folder: '.' };
    return checkProof(wire, construct, scenariosOf([construct]), '3.1');
  }

  test('is a case that fails without the construct', async () => {
    await expect(prove({ result: { outcome: 'validation_error' } })).resolves.toBeUndefined();
    await expect(prove({ input: { query: { a: 'b' } } })).rejects.toThrow('every case still passes');
  });

  test('is no crash of the harness', async () => {
    await expect(prove({}, { ...server, record: undefined })).rejects.toThrow(TypeError);
  });

  test('is no call that breaks down', async () => {
    await expect(prove({}, { ...server, hosts: ['127.0.0.1:1'] })).rejects.toThrow('the call broke down');
  });
});

test('a case tells each fault of the build, and each of a leg', async () => {
  const built = { types: ['no such text'], tool: { name: 'other' } };
  const cases = [{ name: 'n', schema: { type: 'string' }, rejects: ['a', 'b'], built }];
  const [scenario] = scenariosOf([{ id: 'a.b', row: { versions: '3.1' }, cases, folder: '.' }]);
  const faults = [];
  await runScenario(server, scenario, [{ name: 'it', leg: runtimeLeg }], {
    onFault: ({ message }) => faults.push(message),
  });
  expect(faults).toEqual(
    [/^index.d.ts/, /^the tool/, /^through it.*'a'/, /^through it.*'b'/].map((text) => expect.stringMatching(text)),
  );
});

test('the file of a keyword that the table lacks is named', () => {
  const folder = scratchFolder({ 'table.ts': "export * from './a.ts';\n", 'a.ts': '', 'b.ts': '' });
  expect(() => checkKeywordTable(folder)).toThrow('b.ts is missing from keywords/table.ts');
});

test('a report tells a failure once for all its versions', () => {
  const failures = ['3.0', '3.0', '3.1'].map((version) => ({
    subject: 'A',
    version,
    error: new Mismatch('b', '1', '2'),
  }));
  expect(report(failures)).toBe('FAIL A (3.0, 3.1)\n  b\n    expected: 1\n    actual:   2');
});

test.each([
  ['parameter.required', { status: 0, stdout: 'ok parameter.required\n', stderr: '' }],
  [
    'parameter.requierd',
    { status: 2, stdout: '', stderr: expect.stringContaining('did you mean parameter.required?') },
  ],
])('npm run construct %s', (id, expected) => {
  const cwd = new URL('../../..', import.meta.url);
  expect(spawnSync(`npm run -s construct ${id}`, { cwd, shell: true, encoding: 'utf8' })).toMatchObject(expected);
});
