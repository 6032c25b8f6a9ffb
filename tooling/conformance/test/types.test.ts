import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtimeDeclarations } from '@oas/bundles';
import { compile } from '@oas/compile';
import { isRefused, scenariosOf, textOf } from '@oas/fixtures';
import { findAction } from '@oas/runtime';
import { scratchFolder } from '@oas/testkit';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { connectorsIn } from '../src/connectors.ts';

const OPTIONS = {
  strict: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
  skipDefaultLibCheck: true,
  types: [],
};

const literal = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `<${each}n>` : each)).replace(/"<(-?\d+n)>"/g, '$1');

/** A line of code for each call that a scenario sends. */
function callsOf({ calls, given }, manifest) {
  return (given.untyped ? [] : calls.filter((call) => !isRefused(call))).map(
    ({ action = 'run', input = {}, options = {} }) => {
      return `client[${literal(findAction(manifest, action).methodName)}](${literal(input)}, ${literal(options)});`;
    },
  );
}

test('every connector passes tsc --strict, and its types admit each input that is sent', async () => {
  const root = scratchFolder({ 'runtime.d.ts': await runtimeDeclarations() });
  const generate = connectorsIn(root, ['index.d.ts', 'runtime.d.ts']);
  const users = new Map();
  for (const scenario of scenariosOf()) {
    const { manifest } = await compile({ text: textOf(scenario) }, { id: 'demo', refRoot: scenario.folder });
    const folder = generate(manifest);
    const user = users.get(folder) ?? { title: scenario.title, lines: new Set() };
    for (const line of callsOf(scenario, manifest)) user.lines.add(line);
    users.set(folder, user);
  }
  for (const [folder, { lines }] of users) {
    const start = ["import { createClient } from './index.js';", 'const client = createClient();'];
    writeFileSync(join(folder, 'use.ts'), [...start, ...lines].join('\n'));
  }

  const program = ts.createProgram(
    [...users.keys()].map((folder) => join(folder, 'use.ts')),
    OPTIONS,
  );
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => {
    const user = file && users.get(join(file.fileName, '..'));
    return `${user?.title ?? file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
  expect(errors, errors.join('\n')).toEqual([]);
}, 300_000);
