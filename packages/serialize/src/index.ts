export { DecodeError, SerializeError } from './errors.ts';
export { parseJson, stringifyJson } from './json/index.ts';
export { type MediaKind, mediaKind } from './media-kind.ts';
export type { EncodingObject, MediaTypeObject, ParameterObject, Resolve, ResolveOptions, Schema } from './openapi.ts';
export { compileParameters } from './parameters/compile.ts';
export type { ParameterInput, ParameterSerializer, SerializedParameters } from './parameters/plan.ts';
