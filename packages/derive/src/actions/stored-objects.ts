import { type Action, type Content, conjuncts, type Schema } from '@oas/model';
import type { Schemes } from '../auth/usage.ts';
import { defined } from '../reading/fields.ts';
import type { Imported } from './import.ts';
import { preferredType } from './responses.ts';

const BYTES: Schema = { type: 'string', format: 'binary' };
const UPLOAD: Content = { 'application/octet-stream': { schema: BYTES }, 'text/*': { schema: { type: 'string' } } };
const DOWNLOAD: Content = { '*/*': { schema: BYTES } };

const MESSAGE = 'S3 takes and gives the bytes of an object as they are, not as XML with a Body';

/** S3's document describes the content of an object as XML with a `Body`. On the wire the object is the whole body. */
export function withStoredObjects(schemes: Schemes, operations: Imported[]): Imported[] {
  if (!Object.values(schemes).some(({ service }) => service === 's3')) return operations;
  return operations.map((operation) => ({ ...operation, action: unwrapped(operation) }));
}

function unwrapped({ reading, site, action }: Imported): Action {
  const { definitions } = reading.context.schemas;
  const isWrapped = (content: Content = {}): boolean =>
    conjuncts(definitions, content['text/xml']?.schema).some(({ properties }) => properties?.Body !== undefined);
  const { body, responses } = action;
  const uploads = body !== undefined && isWrapped(body.content);
  if (!uploads && !Object.values(responses).some(({ content }) => isWrapped(content))) return action;

  reading.note('repaired', 'media-type.s3-object', site.operation, MESSAGE);
  const raw = Object.fromEntries(
    Object.entries(responses).map(([status, response]) => [
      status,
      isWrapped(response.content) ? { ...response, content: DOWNLOAD } : response,
    ]),
  );
  const { accept: _, ...rest } = action;
  return {
    ...rest,
    ...(uploads && { body: { ...body, content: UPLOAD } }),
    responses: raw,
    ...defined({ accept: preferredType(raw) }),
  };
}
