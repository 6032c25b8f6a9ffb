export { runtimeDeclarations } from './declarations.ts';
export { mcpServerModule, runtimeModule } from './modules.ts';
