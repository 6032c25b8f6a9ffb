// Plain JavaScript with no dependency: this runs on a fresh clone, before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI_SOURCES, stampOf, VALIDATOR_FILES } from './sources.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Holds the stamp of the sources that the CLI was last built from. */
const BUILT_FROM = 'node_modules/.oas-built-from';
/** The same for the validators. */
const GENERATED_FROM = 'node_modules/.oas-generated-from';

/** @type {(path: string) => string} */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');

/**
 * While npm installs us from a git URL it exports settings that would send our own install elsewhere, and
 * `npm run -s` exports one that would silence the reason for a failure.
 * @returns {NodeJS.ProcessEnv}
 */
function childEnvironment() {
  const { npm_config_prefix, npm_config_user_agent, npm_config_loglevel, ...inherited } = process.env;
  const pathKey = Object.keys(inherited).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  return {
    ...inherited,
    [pathKey]: [join(root, 'node_modules', '.bin'), inherited[pathKey]].join(delimiter),
    npm_config_global: 'false',
    npm_config_location: 'project',
    TURBO_TELEMETRY_DISABLED: '1',
  };
}

/**
 * Runs a command line in the root, and exits if it fails. Standard input is left for the CLI.
 * @param {string} command
 * @param {{ quiet?: boolean }} [options] A quiet command shows its output only when it fails, on stderr.
 */
export function run(command, { quiet = false } = {}) {
  const output = quiet ? 'pipe' : 'inherit';
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env: childEnvironment(),
    shell: true,
    stdio: ['ignore', output, output],
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout}${stderr}`);
  process.exit(status ?? 1);
}

/** Makes the sources ready to use: installs the dependencies, and generates what Git does not hold. */
export function install() {
  installDependencies();
  generateValidators();
}

/** Precompiles the official OpenAPI schemas for `@oas/derive`, unless that has been done. */
export function generateValidators() {
  if (read(GENERATED_FROM) === stampOf(root, VALIDATOR_FILES)) return;
  run('tsx --conditions=@oas/source packages/derive/scripts/generate-validators.ts', { quiet: true });
  writeFileSync(join(root, GENERATED_FROM), stampOf(root, VALIDATOR_FILES));
}

/** Installs the locked dependencies, unless they are what is installed. */
function installDependencies() {
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  const { packageManager } = JSON.parse(read('package.json'));
  console.error('Installing dependencies…');
  run(`npx -y ${packageManager} install --frozen-lockfile --prod=false --config.confirm-modules-purge=false`, {
    quiet: true,
  });
  // With no lockfile of its own, a later `npm install` starts from pnpm's links, follows them for minutes and crashes.
  if (!read('package-lock.json'))
    writeFileSync(join(root, 'package-lock.json'), '{ "lockfileVersion": 3, "packages": {} }');
}

/** Builds the CLI, unless its sources are unchanged. */
export function buildCli() {
  install();
  const stamp = stampOf(root, CLI_SOURCES);
  if (read(BUILT_FROM) === stamp && existsSync(join(root, 'apps/cli/dist/main.js'))) return;
  console.error('Building the CLI…');
  run('turbo run build --filter=@oas/cli', { quiet: true });
  writeFileSync(join(root, BUILT_FROM), stamp);
}
