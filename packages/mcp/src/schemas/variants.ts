import { type Action, keywordValues, type Schema, successResponses } from '@oas/model';
import { schemaOf } from '../arguments/layout.ts';
import type { Shape, Shapes } from './shape.ts';

/** A shape, the branches of its unions, and the items of each. */
export function variantsOf(shapes: Shapes, schemas: (Schema | undefined)[]): Shape[] {
  const shape = shapes.of(schemas);
  const branches = [shape, ...shape.unions.flat().map((branch) => shapes.of([branch]))];
  return [...branches, ...branches.map((branch) => shapes.of(keywordValues(branch, 'items')))];
}

/** The names at the top of a success. */
export function responseFields(shapes: Shapes, { responses }: Action): string[] {
  const [, response] = successResponses(responses)[0] ?? [];
  const variants = variantsOf(shapes, [schemaOf(Object.values(response?.content ?? {})[0])]);
  return [...new Set(variants.flatMap(({ properties, readOnly }) => [...readOnly, ...properties.keys()]))];
}
