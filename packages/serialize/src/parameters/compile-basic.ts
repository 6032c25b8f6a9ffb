import type { ParameterObject, Reference, ResolveOptions } from '../openapi.ts';
import { writeBasicContent } from './content.ts';
import { type ParameterSerializer, planParameters } from './plan.ts';

/** Plans the parameters of one operation, given its key in `paths`. Their `content` may be JSON, a form or text. */
export function compileParameters<Parameter extends ParameterObject | Reference>(
  path: string,
  parameters: readonly Parameter[],
  options: ResolveOptions = {},
): ParameterSerializer {
  return planParameters(path, parameters, writeBasicContent, options.resolve);
}
