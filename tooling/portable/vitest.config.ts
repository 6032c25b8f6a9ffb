import { mergeConfig } from 'vitest/config';
import base from '../vitest.ts';

export default mergeConfig(base, { test: { globalSetup: 'src/platforms.ts' } });
