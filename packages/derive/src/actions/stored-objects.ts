import { type Action, type ActionResponse, type Content, conjuncts, type RequestBody, type Schema } from '@oas/model';
import type { Schemes } from '../auth/usage.ts';
import { defined } from '../reading/fields.ts';
import type { Imported } from './import.ts';
import { preferredType } from './responses.ts';

const BYTES: Schema = { type: 'string', format: 'binary' };
/** Without the last key, a string that is labelled as JSON would be stored in quotes. */
const UPLOAD: Content = {
  'application/octet-stream': { schema: BYTES },
  'text/*': { schema: { type: 'string' } },
  '*/*': { schema: BYTES },
};
const DOWNLOAD: Content = { '*/*': { schema: BYTES } };

const RAW = 'S3 takes and gives the bytes of an object as they are, not as XML with a Body';
const OPTIONAL = 'S3 needs no body where the document requires one with nothing in it';
const EMPTY = 'S3 sends no body where the document describes one with nothing in it';

/**
 * S3's document describes each request and reply as XML, also where all that it says is in headers. The content of an
 * object is a `Body` in that XML, and on the wire is the whole body.
 */
export function withStoredObjects(schemes: Schemes, operations: Imported[]): Imported[] {
  if (!Object.values(schemes).some(({ service }) => service === 's3')) return operations;
  return operations.map((operation) => ({ ...operation, action: asOnTheWire(operation) }));
}

function asOnTheWire({ reading, site, action }: Imported): Action {
  const schemasOf = (content: Content = {}) =>
    conjuncts(reading.context.schemas.definitions, content['text/xml']?.schema);
  const repairs = new Set<string>();
  function repaired<Value>(message: string, value: Value): Value {
    repairs.add(message);
    return value;
  }

  function request(body: RequestBody): RequestBody {
    const schemas = schemasOf(body.content);
    if (schemas.some(({ properties }) => properties?.Body)) return repaired(RAW, { ...body, content: UPLOAD });
    const asksNothing =
      schemas.some(({ properties }) => properties) && !schemas.some(({ required }) => required?.length);
    return body.required && asksNothing ? repaired(OPTIONAL, { ...body, required: false }) : body;
  }

  function reply(response: ActionResponse): ActionResponse {
    const { content, ...bodiless } = response;
    const declared = schemasOf(content).flatMap(({ properties }) => (properties ? [properties] : []));
    if (declared.some(({ Body }) => Body)) return repaired(RAW, { ...response, content: DOWNLOAD });
    const isEmpty = declared.length > 0 && declared.flatMap(Object.keys).length === 0;
    return isEmpty ? repaired(EMPTY, bodiless) : response;
  }

  const body = action.body && request(action.body);
  const responses = Object.fromEntries(Object.entries(action.responses).map(([status, each]) => [status, reply(each)]));
  if (repairs.size === 0) return action;
  for (const message of repairs) reading.note('repaired', 'media-type.s3-object', site.operation, message);
  const { accept: _, ...rest } = action;
  return { ...rest, responses, ...defined({ body, accept: preferredType(responses) }) };
}
