import type { JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { componentReference, dereference } from '../references.ts';
import { convertParameter } from './parameter.ts';

/** A body or formData parameter. */
export interface PayloadParameter extends Located<JsonObject> {
  /** Its entry in the list, which may be a reference. */
  entry: Located;
}

/** A 2.0 list of parameters, split in two. */
export interface ParameterList {
  /** The 3.x `parameters` field, if there is to be one. */
  parameters: unknown;
  /** Those that make up the request body. */
  payload: PayloadParameter[];
}

/** Converts the `parameters` field of a path or an operation. */
export function convertParameterList(conversion: Conversion, list: Located | undefined): ParameterList {
  if (!Array.isArray(list?.value)) return { parameters: list?.value, payload: [] };

  const parameters: unknown[] = [];
  const payload: PayloadParameter[] = [];
  for (let index = 0; index < list.value.length; index++) {
    const entry: Located = { value: list.value[index], pointer: `${list.pointer}/${index}` };
    const parameter = dereference(conversion, entry);
    if (!parameter) {
      parameters.push(conversion.from(entry.pointer, entry.value));
    } else if (parameter.value.in === 'body' || parameter.value.in === 'formData') {
      payload.push({ ...parameter, entry });
    } else {
      parameters.push(componentReference(conversion, entry, 'parameters') ?? convertParameter(conversion, parameter));
    }
  }
  return { parameters: parameters.length > 0 ? conversion.from(list.pointer, parameters) : undefined, payload };
}
