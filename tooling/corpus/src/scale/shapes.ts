import { isObject, type JsonObject } from '@oas/core';

/** A kind of document that can be made at any size. Each has the operation `send`. */
export interface Shape {
  name: string;
  sizes: number[];
  make(size: number): JsonObject;
}

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

const ref = (at: number): JsonObject => ({ $ref: `#/components/schemas/S${at}` });

const field = (at: number): JsonObject => ({
  type: 'object',
  properties: { [`p${at}`]: { type: 'string', readOnly: at % 7 === 6 } },
});

function send(schema: JsonObject): JsonObject {
  const content = { 'application/json': { schema } };
  return {
    post: { operationId: 'send', requestBody: { content }, responses: { 200: { description: 'Sent', content } } },
  };
}

function withSchemas(count: number, make: (at: number) => JsonObject): JsonObject {
  return {
    openapi: '3.0.3',
    info: { title: 'Scale', version: '1' },
    paths: { '/send': send(ref(count - 1)) },
    components: { schemas: Object.fromEntries(times(count, (at) => [`S${at}`, make(at)])) },
  };
}

/** Schemas that each refer to all, with about this many references between them. */
function dense(references: number, make: (at: number, all: JsonObject[]) => JsonObject): JsonObject {
  const all = times(Math.round(Math.sqrt(references)), ref);
  return withSchemas(all.length, (at) => make(at, all));
}

/** A real document, with its paths repeated until it has this many operations. */
function repeated(document: JsonObject, count: number): JsonObject {
  const operations = Object.entries(isObject(document.paths) ? document.paths : {}).flatMap(([path, item]) =>
    Object.entries(isObject(item) ? item : {}).map(([method, operation]) => ({ path, method, operation })),
  );
  const paths: Record<string, JsonObject> = { '/send': send(field(0)) };
  for (let at = 0; at < count - 1; at++) {
    const { path = '', method = '', operation } = operations[at % operations.length] ?? {};
    const copy = `v${Math.floor(at / operations.length)}`;
    const renamed = isObject(operation) ? { ...operation, operationId: `${copy} ${operation.operationId}` } : operation;
    paths[`/${copy}${path}`] = { ...paths[`/${copy}${path}`], [method]: renamed };
  }
  return { ...document, paths };
}

/** The shapes to measure. `github` is GitHub's document. */
export const shapesWith = (github: JsonObject): Shape[] => [
  { name: 'GitHub operations', sizes: [1234, 12_340], make: (size) => repeated(github, size) },
  {
    name: 'allOf chain, links',
    sizes: [2000, 20_000],
    make: (size) => withSchemas(size, (at) => (at === 0 ? field(0) : { allOf: [ref(at - 1), field(at)] })),
  },
  {
    name: 'dense property cycle, references',
    sizes: [10_000, 100_000],
    make: (size) => dense(size, (_, all) => ({ properties: Object.fromEntries(all.map((to, at) => [`to${at}`, to])) })),
  },
  {
    name: 'dense allOf cycle, references',
    sizes: [10_000, 100_000],
    make: (size) => dense(size, (at, allOf) => ({ ...field(at), allOf })),
  },
  {
    name: 'dense oneOf cycle, references',
    sizes: [10_000, 100_000],
    make: (size) => dense(size, (at, all) => ({ oneOf: [field(at), ...all] })),
  },
];
