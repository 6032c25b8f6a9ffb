import type { Action, Content, Encoding, MediaType, ParameterLocation, Webhook } from './generated/manifest.ts';
import type { Schema } from './schema/types.ts';

/** The input of a call, in the document's own names. */
export interface Input {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  /** The value of the one `querystring` parameter, without its name. */
  querystring?: unknown;
  header?: Record<string, unknown>;
  cookie?: Record<string, unknown>;
  body?: unknown;
}

/** The parts of an {@link Input}. */
export type InputLocation = ParameterLocation | 'body';

/** An example that the document gives for part of a request. */
export interface RequestExample {
  action: string;
  /** Tells it from the action's other examples. */
  name: string;
  /** Only the parts that the example gives: required ones may be missing. */
  input: Input;
  contentType?: string;
}

/** Names an operation for people: `GET /pets/{id}`. */
export const operationLabel = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** Every schema that an action or webhook holds directly. */
export function schemasOf(operation: Action | Webhook): Schema[] {
  const { parameters = [], responses = {} } = 'path' in operation ? operation : {};
  return [
    ...parameters.flatMap(({ schema, content }) => [schema, ...contentSchemas(content)]),
    ...[operation.body, ...Object.values(responses)].flatMap((message) => contentSchemas(message?.content)),
  ].filter((schema) => schema !== undefined);
}

function contentSchemas(content: Content = {}): (Schema | undefined)[] {
  return Object.values(content).flatMap((media) => [media.schema, media.itemSchema, ...partHeaderSchemas(media)]);
}

function partHeaderSchemas({
  encoding = {},
  prefixEncoding = [],
  itemEncoding,
}: MediaType | Encoding): (Schema | undefined)[] {
  const parts = [...Object.values(encoding), ...prefixEncoding, ...(itemEncoding ? [itemEncoding] : [])];
  return parts.flatMap((part) => [
    ...Object.values(part.headers ?? {}).flatMap(({ schema, content }) => [schema, ...contentSchemas(content)]),
    ...partHeaderSchemas(part),
  ]);
}
