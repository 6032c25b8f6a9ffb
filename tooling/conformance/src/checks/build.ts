import { connectorFiles } from '@oas/codegen';
import type { Compiled } from '@oas/compile';
import { convertDocument } from '@oas/compile/convert';
import { type Scenario, textOf } from '@oas/fixtures';
import { expect } from 'vitest';

/** Asserts that the diagnostics are those that a scenario lists, and unless `orMore`, no others. */
export function checkIssues({ given }: Scenario, { diagnostics }: Compiled, orMore: boolean): void {
  const wanted = given.built?.issues ?? [];
  const raised = diagnostics.map(({ support, construct }) => `${support} ${construct}`);
  const counted = orMore ? raised.filter((issue) => wanted.includes(issue)) : raised;
  expect(new Set(counted), diagnostics.map(({ message }) => message).join('; ')).toEqual(new Set(wanted));
}

/** Asserts what a scenario says of the manifest, examples, types and converted document. */
export async function checkBuild(scenario: Scenario, { manifest, examples }: Compiled): Promise<void> {
  const { built = {} } = scenario.given;
  if (built.manifest) expect(manifest).toMatchObject(built.manifest);
  if (built.action) expect(manifest.actions[0]).toMatchObject(built.action);
  if (built.examples) expect(examples.map(({ input }) => input)).toEqual(built.examples);
  if (built.types) {
    const declarations = connectorFiles({ manifest, bundles: { runtime: '', runtimeTypes: '' } }).get('index.d.ts');
    for (const text of built.types) expect(declarations).toContain(text);
  }
  if (built.converted) {
    const { document } = await convertDocument({ text: textOf(scenario) }, { refRoot: scenario.folder });
    expect(document).toMatchObject(built.converted);
  }
}
