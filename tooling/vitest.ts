import { defineConfig } from 'vitest/config';

/** Tests read sibling packages from their sources, so that a package tests alone with no build. */
export default defineConfig({
  ssr: { resolve: { conditions: ['@oas/source'] } },
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // No test may reach the tokens of whoever runs it.
    env: { OAS_STORE: 'memory' },
  },
});
