import { parsePathKey } from '@oas/core';
import type { Action, Pagination } from '@oas/model';
import { isRecord } from '../values.ts';
import { type Extension, faultAt, parameterNamed } from './extension.ts';

const pathOf = (name: string): string[] => (name.includes('odata.') ? [name] : name.split('.'));

/** AutoRest's `x-ms-pageable`. A `nextLinkName` of null means that there is one page. */
export const azure: Extension = (value, { action, byOperationId }) => {
  if (!isRecord(value)) return faultAt([], 'must be an object with nextLinkName');
  const { nextLinkName, itemName, operationName } = value;
  const items = pathOf(typeof itemName === 'string' ? itemName : 'value');
  // Documents say null of lists that have a link all the same, so one that comes is still followed.
  const next = pathOf(typeof nextLinkName === 'string' ? nextLinkName : 'nextLink');
  // An `operationName` that is no operation only names the method that AutoRest writes.
  const other = typeof operationName === 'string' ? byOperationId(operationName) : undefined;
  return { style: 'next-url', items, next, ...(other && requestOf(other, action)) };
};

/** The input that takes the link is the one that the first operation lacks. */
function requestOf(other: Action, first: Action): Pagination | undefined {
  if (other.method !== 'GET' && other.method !== 'POST') return undefined;
  const own = other.parameters.filter(({ name }) => /next/i.test(name) || !parameterNamed(first, name));
  const parameter = parameterNamed(other, (own.find(({ name }) => /next/i.test(name)) ?? own[0])?.name);
  const query = other.parameters.flatMap((one) => (one.in === 'query' && one.required ? one.name : []));
  const [path] = parsePathKey(other.path);
  return { ...(parameter && { parameter }), nextRequest: { method: other.method, path, query } };
}
