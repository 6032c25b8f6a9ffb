import { type Action, type Content, type MediaType, successResponses } from '@oas/model';
import { stringifyJson } from '@oas/serialize/json';
import { isRange, mediaKind } from '@oas/serialize/media-kind';
import { matchMediaType } from '@oas/serialize/media-type';
import { possibleSchemas, propertySchemas } from '../shape.ts';
import { union } from './combine.ts';
import { docOf } from './doc.ts';
import { elementType, isSequence, itemType, receivedType } from './media.ts';
import { literalType } from './scalar.ts';
import type { NamedTypes } from './scope.ts';
import { type Member, NULL, type Type, UNKNOWN } from './type.ts';

const NEVER_HAVE_CONTENT = new Set(['204', '205', '304']);
const OK_FLAG: Member = {
  name: 'business_error',
  type: literalType(true),
  doc: { text: ['A 2xx body with `ok: false` has this outcome.'] },
};

const statusKey = (status: string): string | number => (/^[1-9]\d\d$/.test(status) ? Number(status) : status);

/** The content of each response that means success. */
function successes({ responses }: Action): [status: string, content: Content][] {
  return successResponses(responses).map(([status, { content = {} }]) => [status, content]);
}

/** The media type that a call asks for; or, where a response does not offer it, JSON or else all that it offers. */
function expected(content: Content, accept: string | undefined): [string, MediaType][] {
  const offered = Object.entries(content);
  if (offered.length <= 1) return offered;
  const asked = accept && matchMediaType(Object.keys(content), accept);
  const chosen = offered.find(([type]) => type === asked) ?? offered.find(([type]) => mediaKind(type) === 'json');
  return chosen ? [chosen] : offered;
}

/** The type of the body by status: `{ 200: Pet; '4XX': Problem }`. */
export function responsesType(types: NamedTypes, action: Action): Type {
  const describesSuccess = successes(action).some(([, content]) => Object.keys(content).length > 0);
  const members = Object.entries(action.responses).map(([status, response]): Member => {
    const bodies = expected(response.content ?? {}, action.accept);
    // Documents often leave a body undescribed. Beside a success that has one, though, no content means none.
    const isEmpty =
      action.method === 'HEAD' ||
      (bodies.length === 0 && (NEVER_HAVE_CONTENT.has(status) || (describesSuccess && status.startsWith('2'))));
    const type = bodies.length > 0 ? union(bodies.map((body) => receivedType(types, ...body))) : UNKNOWN;
    return { name: statusKey(status), type: isEmpty ? NULL : type, doc: docOf(undefined, response) };
  });
  return { kind: 'object', members: action.okFlag ? [...members, OK_FLAG] : members };
}

/** The successful bodies that another `accept` gives, by media type and status. Undefined where they are all alike. */
export function negotiatedType(types: NamedTypes, action: Action): Type | undefined {
  const byMediaType = new Map<string, Member[]>();
  for (const [status, content] of action.method === 'HEAD' ? [] : successes(action)) {
    const usual = expected(content, action.accept);
    for (const [mediaType, media] of Object.entries(content)) {
      if (isRange(mediaType) || usual.some((body) => areAlike(body, [mediaType, media]))) continue;
      const body = { name: statusKey(status), type: receivedType(types, mediaType, media) };
      byMediaType.set(mediaType, [...(byMediaType.get(mediaType) ?? []), body]);
    }
  }
  const members = [...byMediaType].map(
    ([name, bodies]): Member => ({ name, type: { kind: 'object', members: bodies } }),
  );
  return members.length > 0 ? { kind: 'object', members } : undefined;
}

function areAlike([oneType, one]: [string, MediaType], [otherType, other]: [string, MediaType]): boolean {
  const isData = (type: string): boolean => ['json', 'xml'].includes(mediaKind(type));
  return (
    oneType === otherType ||
    (isData(oneType) && isData(otherType) && stringifyJson(one.schema) === stringifyJson(other.schema))
  );
}

/** The type of the items that `stream` gives, if a success can be a sequence. */
export function streamItemType(types: NamedTypes, action: Action): Type | undefined {
  const items = successes(action)
    .flatMap(([, content]) => Object.entries(content))
    .filter((body) => isSequence(types, ...body))
    .map(([type, media]) =>
      itemType(types, type, media, { direction: 'response', outsideJson: mediaKind(type) === 'multipart' }),
    );
  return items.length > 0 ? union(items) : undefined;
}

/** The type of the items that `items` gives, if the action has pages. */
export function pageItemType(types: NamedTypes, action: Action): Type | undefined {
  if (!action.pagination) return undefined;
  let schemas = successes(action).flatMap(([, content]) =>
    expected(content, action.accept).map(([, { schema }]) => schema),
  );
  for (const key of action.pagination.items ?? [])
    schemas = propertySchemas(possibleSchemas(types.definitions, schemas), key);
  return elementType(types, schemas, { direction: 'response' });
}
