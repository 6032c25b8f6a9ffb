// Builds the CLI when npm installs this repository from a git URL. pnpm runs this too, from within that very build.
import { buildCli } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) buildCli();
