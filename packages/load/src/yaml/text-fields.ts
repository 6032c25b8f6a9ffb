import type { JsonObject } from '@oas/core';

/** `isLossy` says that the value would print otherwise than it was typed. */
type Test = (holder: JsonObject, path: readonly (string | number)[], isLossy: boolean) => boolean;

const inRoot: Test = (_, path) => path.length === 0;
const inInfo: Test = (_, path) => path.length === 1 && path[0] === 'info';
const inOperation: Test = (holder) => 'responses' in holder;

/** A number that loses nothing stays one, as it would in JSON, and is judged with the rest of its schema. */
const inStringSchema: Test = ({ type }, _, isLossy) =>
  isLossy && [type].flat().every((name) => name === 'string' || name === 'null');
const inStringSchemaOrVariable: Test = (holder, path, isLossy) =>
  inStringSchema(holder, path, isLossy) || (path.at(-2) === 'variables' && path.at(-4) === 'servers');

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
