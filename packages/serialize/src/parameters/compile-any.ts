import { writeText } from '../bodies/content.ts';
import type { ParameterObject, Reference, ResolveOptions } from '../openapi.ts';
import { SchemaView } from '../schema/view.ts';
import type { WriteContent } from './content.ts';
import { type ParameterSerializer, planParameters } from './plan.ts';

const writeAnyContent: WriteContent = (type, media, value, resolve) =>
  writeText(type, value, { view: SchemaView.of(media, resolve), encoding: media });

/** Plans the parameters of one operation, given its key in `paths`. Their `content` may be JSON, XML, a form or text. */
export function compileParameters<Parameter extends ParameterObject | Reference>(
  path: string,
  parameters: readonly Parameter[],
  options: ResolveOptions = {},
): ParameterSerializer {
  return planParameters(path, parameters, writeAnyContent, options.resolve);
}
