import { expect, test } from 'vitest';
import { coverageTables } from '../src/index.ts';

const entry = (id, row, proofs = []) => ({
  id,
  url: `${id}.yaml`,
  proofs: proofs.map((proof) => ({ id: proof, url: `${proof}.yaml` })),
  row: { object: 'Tag', field: 'name', versions: '3.0+', section: 'Tag Object', status: 'covered', ...row },
});

const page = coverageTables([
  entry('a', {}, ['a', 'b']),
  entry('b', { status: 'partial', limitation: 'Not with |\nin it.' }, ['b']),
  entry('c', { object: 'Info', status: 'not-needed', note: 'For people.' }),
]);

test('counts each status', () => {
  for (const count of ['covered | 1', 'partial | 1', 'not needed | 1', 'skipped | 0', 'all | 3']) {
    expect(page).toContain(`| ${count} |`);
  }
});

test('has the limits first, then the objects in order', () => {
  expect(page.match(/^## .*/gm)).toEqual(['## Summary', '## Limits', '## Info', '## Tag']);
});

test('links a row to its proofs', () => {
  expect(page).toContain('| [a](a.yaml) | `name` | 3.0+ | Tag Object | covered | [cases](a.yaml), [b](b.yaml) |  |');
});

test('keeps a bar or a line break within its cell', () => {
  expect(page).toContain('| [b](b.yaml) | Not with \\| in it. |');
});
