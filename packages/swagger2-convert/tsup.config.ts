import { defineConfig } from 'tsup';
import { library } from '../../tooling/tsup.ts';

export default defineConfig({
  ...library(['src/index.ts']),
  // The few JSON functions of @oas/model are compiled in from their source, so that this package installs alone.
  esbuildOptions(options) {
    options.conditions = ['@oas/source'];
  },
});
