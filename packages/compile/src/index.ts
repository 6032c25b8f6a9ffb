export type { DocumentSource } from '@oas/load';
export { compile } from './compile.ts';
export type { Stage } from './prepare.ts';
export type { Compiled, CompiledExample, CompileOptions } from './types.ts';
