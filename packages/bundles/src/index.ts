export { runtimeDeclarations } from './declarations.ts';
export { mcpServerModule, runtimeModule, signingRuntimeModule } from './modules.ts';
