import { compile } from '@oas/compile';
import { scenariosOf, textOf } from '@oas/fixtures';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { brokenClientRules, deriveTools } from '../src/index.ts';

const ajv = new Ajv2020();

/** Nothing after the manifest knows of versions, so one for each case will do. */
const scenarios = new Map(scenariosOf().map((scenario) => [scenario.given, scenario])).values();

// The calls of the fixtures go through these tools in tooling/conformance.
test('every fixture gives tools that clients take, with valid 2020-12 schemas', async () => {
  for (const scenario of scenarios) {
    const { manifest } = await compile({ text: textOf(scenario) }, { id: 'demo', refRoot: scenario.folder });
    const tools = deriveTools(manifest);
    expect(tools, scenario.title).toHaveLength(manifest.actions.length);
    expect(brokenClientRules(tools), scenario.title).toEqual([]);
    for (const { inputSchema } of tools) expect(ajv.validateSchema(inputSchema), scenario.title).toBe(true);
  }
});
