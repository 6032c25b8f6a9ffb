import {
  type Action,
  type Definitions,
  inferPagination,
  isObject,
  type JsonObject,
  type Pagination,
  readListShape,
} from '@oas/model';
import { pageInputs } from './inputs.ts';
import { schemaReader } from './schema-shape.ts';

/** How an action pages, as far as its operation tells. The runtime completes this from the replies. */
export function detectPagination(
  action: Action,
  definitions: Definitions,
  operation: JsonObject,
): Pagination | undefined {
  const declared = operation['x-ms-pageable'];
  if (isObject(declared)) return azurePageable(declared);

  const reads = action.method === 'GET' || action.method === 'QUERY';
  if (!reads && action.method !== 'POST') return undefined;
  const status = ['200', '206', '2XX', 'default'].find((key) => action.responses[key]);
  const content = (status && action.responses[status]?.content) || {};
  const media = content[action.accept ?? ''] ?? Object.values(content)[0];
  const list = readListShape(media?.schema, schemaReader(definitions), action.path);
  // A schema with a field or none, such as Slack's `{ ok }`, leaves open whether the reply is a list.
  if (!list.items && !(reads && list.fields.length <= 1)) return undefined;

  // Among lists that a schema cannot tell apart, a reply can.
  const items = list.itemsBy === 'order' ? undefined : list.items;
  const conventions = inferPagination(pageInputs(action, definitions), { ...list, items });
  if (!reads) return conventions.find(({ parameter }) => parameter) ?? conventions[0];
  const [surest] = conventions;
  const isList = surest !== undefined || list.itemsBy === 'name';
  if (surest?.next || !isList || !status || !declaresLinkHeader(operation, status)) return surest;
  return { ...surest, style: 'link', ...(items && { items }) };
}

/** AutoRest's extension. A `nextLinkName` of null means that there is one page. */
function azurePageable({ nextLinkName, itemName }: JsonObject): Pagination {
  const pathOf = (name: string): string[] => (name.includes('odata.') ? [name] : name.split('.'));
  return {
    style: 'next-url',
    items: pathOf(typeof itemName === 'string' ? itemName : 'value'),
    next: pathOf(typeof nextLinkName === 'string' ? nextLinkName : 'nextLink'),
  };
}

function declaresLinkHeader({ responses }: JsonObject, status: string): boolean {
  const response = isObject(responses) ? responses[status] : undefined;
  const headers = isObject(response) && isObject(response.headers) ? response.headers : {};
  return Object.keys(headers).some((name) => name.toLowerCase() === 'link');
}
