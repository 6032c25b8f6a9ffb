import { KEYWORDS } from '@oas/model/all-keywords';
import { expect, onTestFinished, test } from 'vitest';
import { docOf } from '../src/types/doc.ts';

test("a keyword's comment adds to the description, and replaces nothing", () => {
  KEYWORDS.set('x-unit', { comment: (schema) => ({ note: `In ${schema['x-unit']}.` }) });
  KEYWORDS.set('x-more', { comment: () => ({ summary: 'More.' }) });
  onTestFinished(() => ['x-unit', 'x-more'].forEach(KEYWORDS.delete, KEYWORDS));
  const schema = { 'x-unit': 'metres', description: 'The height.', 'x-more': true };
  expect(docOf(schema).text.filter(Boolean)).toEqual(['The height.', 'More.', 'In metres.']);
  expect(docOf(schema, { description: 'Its own.' }).text.filter(Boolean)).toEqual(['Its own.', 'In metres.']);
});
