import type { JsonObject } from '@oas/model';

type Test = (holder: JsonObject, path: readonly (string | number)[]) => boolean;

const inRoot: Test = (_, path) => path.length === 0;
const inInfo: Test = (_, path) => path.length === 1 && path[0] === 'info';
const inOperation: Test = (holder) => 'responses' in holder;
const inStringSchema: Test = ({ type }) =>
  type === 'string' || (Array.isArray(type) && type.filter((name) => name !== 'null').join() === 'string');
const inStringSchemaOrVariable: Test = (holder, path) =>
  inStringSchema(holder, path) || (path.at(-2) === 'variables' && path.at(-4) === 'servers');

/**
 * The fields that can only hold text, each with a test of the object that it stands in. There an unquoted `1.10`,
 * `007` or `true` is kept as typed: once it is a number, what the author wrote is lost.
 */
export const TEXT_FIELDS: ReadonlyMap<string, Test> = new Map(
  Object.entries({
    openapi: inRoot,
    swagger: inRoot,
    overlay: inRoot,
    version: inInfo,
    title: inInfo,
    operationId: inOperation,
    tags: inOperation,
    name: (holder) => 'in' in holder,
    required: (holder) => Array.isArray(holder.required) && 'properties' in holder,
    enum: inStringSchemaOrVariable,
    default: inStringSchemaOrVariable,
    const: inStringSchema,
    example: inStringSchema,
    pattern: inStringSchema,
  } satisfies Record<string, Test>),
);
