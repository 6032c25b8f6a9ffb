export { succeeded } from '@oas/runtime';
export { type ExposedApi, type ExposeOptions, exposeApi, type ToolMode } from './api.ts';
export { toArguments } from './arguments/from-input.ts';
export { brokenClientRules } from './client-rules.ts';
export { createServer } from './server.ts';
export { exposeByFlags, runStdio, type ServerFlags, type UnreadManifest } from './stdio/run.ts';
export { serveOnStdio } from './stdio/serve.ts';
export { deriveTools } from './tools/action-tool.ts';
export { createToolbox, type Toolbox } from './tools/toolbox.ts';
