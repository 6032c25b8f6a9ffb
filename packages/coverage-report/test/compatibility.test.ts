import { expect, test } from 'vitest';
import { diagnostic, reportOf } from './reports.ts';

test.each([
  ['supported', [], {}],
  ['supported', [{ support: 'repaired', severity: 'info' }], {}],
  ['partial', [{ support: 'repaired', severity: 'warning' }], {}],
  ['partial', [{ support: 'loosened', severity: 'info' }], {}],
  ['partial', [], { importableOperations: 1 }],
  ['unsupported', [], { importableOperations: 0 }],
  ['unsupported', [], { totalOperations: 0, importableOperations: 0 }],
  ['supported', [], { totalOperations: 0, importableOperations: 0, webhooks: 1 }],
  ['partial', [], { importableOperations: 0, webhooks: 1 }],
])('is %s with %j and %j', (status, diagnostics, counts) => {
  expect(reportOf(diagnostics.map(diagnostic), counts).status).toBe(status);
});

test('repeats become one issue with all their operations', () => {
  const place = { file: 'api.yaml', line: 4, column: 2 };
  const { issues } = reportOf([
    diagnostic({ ...place, operations: ['PUT /b', 'GET /a'] }),
    diagnostic({ ...place, operations: ['GET /a', 'GET /c'] }),
  ]);
  expect(issues).toStrictEqual([
    {
      support: 'loosened',
      construct: 'schema.pattern',
      location: '#/components/schemas/Pet/pattern',
      message: 'the pattern does not compile',
      ...place,
      operations: ['GET /a', 'GET /c', 'PUT /b'],
    },
  ]);
});

test('the worst come first, then by construct, file and line, whatever the order given', () => {
  const ordered = [
    { support: 'unsupported' },
    { construct: 'schema.enum' },
    { file: 'a.yaml', line: 9 },
    { file: 'a.yaml', line: 10 },
    { file: 'b.yaml', line: 1 },
    { support: 'repaired' },
  ].map((fields, index) => diagnostic({ ...fields, message: `number ${9 - index}` }));
  expect(reportOf(ordered.toReversed()).issues.map(({ message }) => message)).toEqual(
    ordered.map(({ message }) => message),
  );
});
