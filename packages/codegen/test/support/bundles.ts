import { modularRuntime, runtimeDeclarations, runtimeModule } from '@oas/bundles';

/** Bundles the real runtime once, for all test files. */
export default async function setup({ provide }) {
  const [runtime, runtimeTypes] = await Promise.all([runtimeModule(), runtimeDeclarations()]);
  provide('bundles', { runtime, runtimeTypes, mcpServer: 'export {};\n' });
  provide('modularFiles', [...(await modularRuntime())]);
}
