import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compile } from '@oas/compile';
import { isRefused, type Scenario, textOf } from '@oas/fixtures';
import type { Manifest } from '@oas/model';
import { connectorsIn } from '../connectors.ts';
import { actionOf } from './call.ts';

/** A program that uses a connector, and the first scenario that has this connector. */
export interface TypedUse {
  file: string;
  scenario: Scenario;
}

/**
 * Generates the declarations of each scenario's connector in `root`, with a program that makes every call that is sent.
 * The caller puts `runtime.d.ts` in `root`.
 */
export async function writeTypedUses(root: string, scenarios: readonly Scenario[]): Promise<TypedUse[]> {
  const generate = connectorsIn(root, ['index.d.ts', 'actions.d.ts', 'runtime.d.ts']);
  const uses = new Map<string, { scenario: Scenario; lines: Set<string> }>();
  for (const scenario of scenarios) {
    const { manifest } = await compile({ text: textOf(scenario) }, { id: 'demo', refRoot: scenario.folder });
    const folder = generate(manifest);
    const file = join(folder, 'use.ts');
    const functions = readFileSync(join(folder, 'actions.d.ts'), 'utf8');
    const use = uses.get(file) ?? { scenario, lines: new Set(PRELUDE) };
    for (const line of callsOf(scenario, manifest, functions)) use.lines.add(line);
    uses.set(file, use);
  }
  for (const [file, { lines }] of uses) writeFileSync(file, [...lines].join('\n'));
  return [...uses].map(([file, { scenario }]) => ({ file, scenario }));
}

/** The scenario whose connector holds a file. */
export const scenarioOf = (uses: readonly TypedUse[], path: string): Scenario | undefined =>
  uses.find(({ file }) => dirname(file) === dirname(path))?.scenario;

const PRELUDE = [
  "import * as actions from './actions.js';",
  "import { createClient } from './index.js';",
  'const client = createClient();',
  'const connection = actions.connect();',
];

const literal = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `<${each}n>` : each)).replace(/"<(-?\d+n)>"/g, '$1');

/** Two lines for each call that is sent: as a method, and as a function of `actions.js`. */
function callsOf({ calls, given }: Scenario, manifest: Manifest, declarations: string): string[] {
  return (given.untyped ? [] : calls.filter((call) => !isRefused(call))).flatMap((call) => {
    const { methodName } = actionOf(manifest, call);
    const name = declarations.includes(`const ${methodName}_:`) ? `${methodName}_` : methodName;
    const args = `${literal(call.input ?? {})}, ${literal(call.options ?? {})}`;
    return [`client[${literal(methodName)}](${args});`, `actions.${name}(connection, ${args});`];
  });
}
