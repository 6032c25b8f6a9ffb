import type { PageParameter, Pagination } from '@oas/model';
import { isRecord } from '../values.ts';
import { type Extension, faultAt, keysOf, parameterNamed } from './extension.ts';

/** A cursor that is taken from the last item, as in `$.data[-1].id` or `$.data[(@.length-1)].id`. */
const OF_LAST_ITEM = /^(.*?)\[(?:-1:?|\(@\.?length ?- ?1\))\](.*)$/;

/** Speakeasy's `x-speakeasy-pagination`. */
export const speakeasy: Extension = (value, { action }) => {
  if (!isRecord(value)) return faultAt([], 'must be an object with type, inputs and outputs');
  const inputs = Array.isArray(value.inputs) ? value.inputs.filter(isRecord) : [];
  const { results, numPages, nextCursor, nextUrl } = isRecord(value.outputs) ? value.outputs : {};
  const items = keysOf(typeof results === 'string' ? results.replace(/\[\*\]$/, '') : undefined);
  const common: Pagination = items ? { items } : {};

  function input(type: string): PageParameter | undefined {
    const { name, in: place } = inputs.find((one) => one.type === type) ?? {};
    return place === 'requestBody' && typeof name === 'string' ? { in: 'body', name } : parameterNamed(action, name);
  }

  if (value.type === 'url') {
    const next = keysOf(nextUrl);
    return next ? { style: 'next-url', ...common, next } : faultAt(['outputs', 'nextUrl'], 'must name one field');
  }
  if (value.type === 'cursor') {
    const parameter = input('cursor');
    if (!parameter) return faultAt(['inputs'], 'must name an input of the operation with the type cursor');
    const [, list, id] = OF_LAST_ITEM.exec(String(nextCursor)) ?? [];
    const [within, next] = list === undefined ? [undefined, keysOf(nextCursor)] : [keysOf(list), keysOf(`$${id}`)];
    if (!next) return faultAt(['outputs', 'nextCursor'], 'must name one field, of the reply or of its last item');
    return within
      ? { style: 'last-item', items: within, parameter, next }
      : { style: 'cursor', ...common, parameter, next };
  }
  if (value.type !== 'offsetLimit') return faultAt(['type'], 'must be one of offsetLimit, cursor, url');
  const [page, offset, pageCount] = [input('page'), input('offset'), keysOf(numPages)];
  if (page) return { style: 'page', ...common, parameter: page, ...(pageCount && { pageCount }) };
  if (offset) return { style: 'offset', ...common, parameter: offset };
  return faultAt(['inputs'], 'must name an input of the operation with the type page or offset');
};
