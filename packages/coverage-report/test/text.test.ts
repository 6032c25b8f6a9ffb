import { expect, test } from 'vitest';
import { reportText } from '../src/index.ts';
import { diagnostic, reportOf } from './reports.ts';

test('says what, where and which operations', () => {
  const operations = ['GET /a', 'GET /b', 'GET /c', 'GET /d'];
  const report = reportOf([diagnostic({ file: 'api.yaml', line: 41, column: 7, operations })]);
  expect(reportText(report, { source: 'api.yaml' })).toBe(`api.yaml: partial
2 of 2 operations can be imported, 1 issue

loosened (1): checked less strictly than written
  schema.pattern (1)
    the pattern does not compile
      at api.yaml:41:7 #/components/schemas/Pet/pattern
      touches GET /a, GET /b, GET /c and 1 more
`);
});

test('stays short for a huge document, unless verbose', () => {
  const report = reportOf(Array.from({ length: 1000 }, (_, index) => diagnostic({ pointer: `/${index}` })));
  expect(reportText(report).match(/at #/g)).toHaveLength(5);
  expect(reportText(report)).toContain('and 995 more issues');
  expect(reportText(report, { verbose: true }).match(/at #/g)).toHaveLength(1000);
});

test("a document's text cannot steer the terminal or add a line", () => {
  const text = 'a\u001b[2J\r\u009b\u202e\nforged';
  const report = reportOf([diagnostic({ message: text, pointer: text, file: text, operations: [text] })]);
  const output = reportText(report, { source: text });
  for (const control of ['\u001b', '\r', '\u009b', '\u202e', '\nforged']) expect(output).not.toContain(control);
});

test('uses the colours that it is given', () => {
  const names = ['bold', 'dim', 'red', 'yellow', 'green', 'cyan'];
  const colors = Object.fromEntries(names.map((name) => [name, (text) => `${name}(${text})`]));
  expect(reportText(reportOf([]), { colors })).toContain('bold(green(supported))');
});
