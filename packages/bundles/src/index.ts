export { runtimeDeclarations } from './declarations.ts';
export { modularRuntime } from './modular.ts';
export { mcpServerModule, runtimeModule, signingRuntimeModule } from './modules.ts';
