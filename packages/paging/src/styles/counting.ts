import type { Pagination } from '@oas/model';
import { type PageInput, withRole } from '../inputs.ts';
import { FIELDS } from '../names.ts';
import { findField } from '../shape/fields.ts';
import type { Clues } from './style.ts';

/** The ways to count pages or items. `from` beside `to` is a filter, unless there is a page size or a promise of more. */
export function countingWays(style: 'page' | 'offset', { inputs, fields, promised }: Clues): Pagination[] {
  const hasSize = withRole(inputs, 'size').length > 0;
  const mayTry = hasSize || (promised !== undefined && !inputs.some(({ name }) => /^(to|end|stop|last)$/.test(name)));
  const counts = ({ sure, shape }: PageInput): boolean => sure || promised || (mayTry && shape !== 'text');
  const total = findField(fields, FIELDS.total, 'number');
  // Beside `after` or `last`, `first` is Relay's page size.
  const isRelay = inputs.some(({ name }) => name === 'after' || name === 'last');
  return withRole(inputs, style)
    .filter((input) => counts(input) && !(isRelay && input.name === 'first'))
    .map(({ parameter, first }) => ({
      style,
      parameter,
      ...(total && total.names[0] !== 'count' && { total: total.path }),
      ...(first !== undefined && { first }),
    }));
}
