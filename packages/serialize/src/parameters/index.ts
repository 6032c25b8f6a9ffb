export { SerializeError } from '../errors.ts';
export type { ParameterObject, ResolveOptions } from '../openapi.ts';
export { compileParameters } from './compile-basic.ts';
export type { ParameterInput, ParameterSerializer, SerializedParameters } from './plan.ts';
