// `npm run -s oas -- …`: installs, builds and runs the CLI in the folder where npm was called.
// The script says `node --`, or Node would take an `--env-file` among the arguments for its own.
import { buildCli } from './workspace.js';

buildCli();
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../../apps/cli/dist/main.js', import.meta.url).href);
