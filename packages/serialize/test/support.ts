import { SerializeError } from '../src/index.ts';

export const bytes = (text) => new TextEncoder().encode(text);

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function* each(items) {
  yield* items;
}

export const bufferOf = async ({ body }) =>
  typeof body === 'string' || body instanceof Uint8Array ? Buffer.from(body) : Buffer.concat(await collect(body));

/** Content in chunks of one size. */
export const chunked = (content, size) =>
  each(
    Array.from({ length: Math.ceil(content.length / size) }, (_, at) => content.subarray(at * size, (at + 1) * size)),
  );

/** Where and why a value was refused. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof SerializeError) return `${error.in} ${error.path}: ${error.message}`;
    throw error;
  }
  return 'not refused';
}

export const components = (schemas) => ({ resolve: (ref) => schemas[ref.split('/').at(-1)] });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties, rest) => ({ type: 'object', properties, ...rest });
export const array = (items, rest) => ({ type: 'array', items, ...rest });
export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const binary = { type: 'string', format: 'binary' };
export const seeded = { seed: 20, numRuns: 200 };
