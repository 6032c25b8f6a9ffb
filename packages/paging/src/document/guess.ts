import type { JsonObject } from '@oas/core';
import type { Action, Definitions, Pagination } from '@oas/model';
import { pageInputs, withRole } from '../inputs.ts';
import { FIELDS } from '../names.ts';
import { findField } from '../shape/fields.ts';
import { recognise } from '../styles/index.ts';
import { at, isRecord } from '../values.ts';
import { effectByVerb } from '../verb.ts';
import { documentedReply } from './reply.ts';

/** How an action pages, as far as its inputs and the schema of its reply suggest. The replies have the last word. */
export function guessPagination(
  action: Action,
  definitions: Definitions,
  operation: JsonObject,
): Pagination | undefined {
  const reads = action.method === 'GET' || action.method === 'QUERY';
  if (!reads && action.method !== 'POST') return undefined;
  const { status, fields, lists, byName } = documentedReply(action, definitions);
  // A schema with a field or none, such as Slack's `{ ok }`, leaves open whether the reply is a list.
  if (lists.length === 0 && fields.length > 1) return undefined;

  const inputs = pageInputs(action, definitions);
  const ways = recognise({ inputs, fields });
  const token = withRole(inputs, 'cursor').find(({ sure }) => sure);
  // Documents often leave the cursor out of the reply's schema.
  if (token) ways.push({ style: 'cursor', parameter: token.parameter });
  const way = reads ? ways[0] : (ways.find(({ parameter }) => parameter) ?? ways[0]);
  const isLinked = reads && !way?.next && (way !== undefined || byName) && declaresLinkHeader(operation, status);
  if ((!way && !isLinked) || (!reads && effectByVerb(action) === 'write')) return undefined;

  const [items] = lists.length === 1 ? lists : [];
  const hasMore = findField(fields, FIELDS.hasMore, 'flag')?.path;
  return { ...way, ...(isLinked && { style: 'link' }), ...(items && { items }), ...(hasMore && { hasMore }) };
}

function declaresLinkHeader(operation: JsonObject, status = ''): boolean {
  const headers = at(operation, ['responses', status, 'headers']);
  return isRecord(headers) && Object.keys(headers).some((name) => name.toLowerCase() === 'link');
}
