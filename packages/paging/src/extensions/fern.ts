import type { Action, PageParameter, Pagination } from '@oas/model';
import { roleOf } from '../roles.ts';
import { at, isRecord } from '../values.ts';
import { type Extension, faultAt, parameterNamed } from './extension.ts';

/** Fern's `x-fern-pagination`. `true` stands for the value at the document's root. */
export const fern: Extension = (own, { action, root }) => {
  if (own === false) return undefined;
  const value = own === true ? at(root, ['x-fern-pagination']) : own;
  if (!isRecord(value)) return faultAt([], 'must be an object, or true where the document has one at its root');
  const items = keysIn('$response', value.results);
  const hasMore = keysIn('$response', value['has-next-page']);
  const common: Pagination = { ...(items && { items }), ...(hasMore && { hasMore }) };

  const url = keysIn('$response', value.next_uri ?? value.next_path);
  if (url) return { style: 'next-url', ...common, next: url };
  const key = value.cursor === undefined ? 'offset' : 'cursor';
  const parameter = inputAt(action, keysIn('$request', value[key]));
  if (!parameter) return faultAt([key], 'must name an input of the operation, as in $request.cursor');
  if (key === 'cursor') {
    const next = keysIn('$response', value.next_cursor);
    if (!next) return faultAt(['next_cursor'], 'must name a field, as in $response.next');
    return { style: 'cursor', ...common, parameter, next };
  }
  // Fern calls a page number an offset too. Its `step` marks one that counts items, but so does a telling name.
  const { role } = roleOf(parameter.path?.at(-1) ?? parameter.name, 'number');
  const countsItems = role === 'offset' || (role !== 'page' && value.step !== undefined);
  return { style: countsItems ? 'offset' : 'page', ...common, parameter };
};

function keysIn(subject: string, expression: unknown): string[] | undefined {
  const [head, ...keys] = typeof expression === 'string' ? expression.split('.') : [];
  return head === subject ? keys : undefined;
}

function inputAt(action: Action, [name, ...path]: string[] = []): PageParameter | undefined {
  const parameter = parameterNamed(action, name) ?? (action.body && name ? { in: 'body', name } : undefined);
  return parameter && path.length > 0 ? { ...parameter, path } : parameter;
}
