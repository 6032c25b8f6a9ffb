import type { PageParameter, Pagination } from '@oas/model';
import { type PageInput, valueIn, withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import { isGiven } from '../values.ts';

/** The input that asks for what lies before a point, where another asks for what lies after one. */
export function backParameterOf(inputs: PageInput[]): { backParameter?: PageParameter } {
  const [before] = withRole(inputs, 'after', 'cursor').length > 0 ? withRole(inputs, 'before') : [];
  return before ? { backParameter: before.parameter } : {};
}

/** Whether the caller asked for what lies before a point, and not for what lies between two. */
export function goesBackward(way: Pagination, { input, inputs }: List): boolean {
  const { parameter = withRole(inputs, 'cursor', 'after')[0]?.parameter } = way;
  const { backParameter = backParameterOf(inputs).backParameter } = way;
  return isGiven(valueIn(input, backParameter)) && !isGiven(valueIn(input, parameter));
}
