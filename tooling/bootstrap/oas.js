// `npm run -s oas -- …`: installs, builds and runs the CLI in the folder where npm was called.
import { buildCli } from './workspace.js';

buildCli();
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../../apps/cli/dist/main.js', import.meta.url).href);
