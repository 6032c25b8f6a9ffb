import { runtimeDeclarations } from '@oas/bundles';
import { scenariosOf } from '@oas/fixtures';
import { scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { scenarioOf, writeTypedUses } from '../src/checks/types.ts';
import { startTsc } from '../src/tsc.js';

test('every connector passes tsc --strict, and its types admit each input that is sent', async () => {
  const root = scratchFolder({ 'runtime.d.ts': await runtimeDeclarations() });
  const uses = await writeTypedUses(root, scenariosOf());
  const faults = await startTsc(root)(uses.map(({ file }) => file));
  expect(faults.map(({ file, message }) => `${scenarioOf(uses, file)?.title ?? file}: ${message}`)).toEqual([]);
}, 600_000);
