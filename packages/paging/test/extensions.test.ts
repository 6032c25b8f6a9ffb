import { testAction } from '@oas/testkit';
import { expect, test } from 'vitest';
import { speakeasy } from '../src/extensions/speakeasy.ts';

test.each(['-1', '-1:', '(@.length-1)', '(@length-1)'])("Speakeasy's cursor at [%s] is of the last item", (index) => {
  const action = testAction({ parameters: [{ in: 'query', name: 'since', schema: {} }] });
  const inputs = [{ name: 'since', in: 'parameters', type: 'cursor' }];
  expect(speakeasy({ type: 'cursor', inputs, outputs: { nextCursor: `$.rows[${index}].at` } }, { action })).toEqual({
    style: 'last-item',
    items: ['rows'],
    parameter: { in: 'query', name: 'since' },
    next: ['at'],
  });
});
