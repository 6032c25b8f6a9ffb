// Builds the CLI for a package whose tests run it. Under turbo that has been done, and other tests are using it.
import { buildCli } from './workspace.js';

if (!process.env.TURBO_HASH) buildCli();
