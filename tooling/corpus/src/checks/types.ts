import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, type Outcome, record } from '../outcome.ts';

/** A connector's types are all in `.d.ts` files, so only the compiler's own library may be skipped. */
const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  target: 'es2022',
  module: 'nodenext',
  types: [],
};

/** Type-checks connectors in one run. `connectors` holds their outcomes by the name of their folder in `folder`. */
export async function checkTypes(
  tsc: string,
  folder: string,
  connectors: Map<string, Outcome>,
  timeout: number,
): Promise<void> {
  if (connectors.size === 0) return;
  const files = [...connectors.keys()].map((name) => `${name}/index.d.ts`);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files }));
  const { failure, output } = await run(tsc, folder, timeout);
  if (failure === undefined) return;

  const errors = [...output.matchAll(/^([^/\n]+)\/.*?: error (TS\d+): (.*)/gm)];
  for (const [line, name = '', code, message = ''] of errors) {
    record(connectors.get(name)?.failures ?? [], 'tsc', `${code} ${causeOf(message)}`, line);
  }
  // A syntax error in one file stops the checking of all, and a crash or a hang names none.
  const blamed = new Set(errors.map(([, name]) => name));
  const others = [...connectors].filter(([name]) => !blamed.has(name));
  if (others.length < connectors.size) return checkTypes(tsc, folder, new Map(others), timeout);
  for (const [name, outcome] of others) {
    if (others.length === 1) record(outcome.failures, 'tsc', failure, output);
    else await checkTypes(tsc, folder, new Map([[name, outcome]]), timeout);
  }
}

function run(tsc: string, cwd: string, timeout: number): Promise<{ failure?: string; output: string }> {
  return new Promise((resolve) => {
    const args = [tsc, '--pretty', 'false', '--singleThreaded'];
    execFile(process.execPath, args, { cwd, timeout, maxBuffer: Infinity }, (error, stdout, stderr) => {
      resolve({ failure: error ? (error.killed ? 'timed out' : 'failed') : undefined, output: stdout + stderr });
    });
  });
}
