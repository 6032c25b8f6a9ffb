import { mergeConfig } from 'vitest/config';
import base from '../vitest.ts';

export default mergeConfig(base, {
  // Installing from a git URL installs and builds the whole workspace.
  test: { globalSetup: 'test/support/pack.ts', testTimeout: 600_000 },
});
