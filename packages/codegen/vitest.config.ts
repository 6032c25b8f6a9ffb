import { mergeConfig } from 'vitest/config';
import base from '../../tooling/vitest.ts';

export default mergeConfig(base, { test: { globalSetup: 'test/support/bundles.ts' } });
