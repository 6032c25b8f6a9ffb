// npm runs this when it installs this repository from a git URL, which needs the CLI built. pnpm runs it after each of
// its installs, also from within that very build, and only has to leave the sources whole.
import { buildCli, generateValidators } from './workspace.js';

if (process.env.npm_config_user_agent?.startsWith('pnpm')) generateValidators();
else buildCli();
