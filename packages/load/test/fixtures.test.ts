import { stringifyJson } from '@oas/core';
import { RELEASES, scenariosOf, textOf } from '@oas/fixtures';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

test('every fixture loads as the same data from YAML and from JSON', async () => {
  for (const scenario of scenariosOf().filter(({ given }) => !given.faulty)) {
    const json = stringifyJson(scenario.document);
    for (const text of [textOf(scenario), json]) {
      const { data, version, diagnostics } = await load({ text });
      expect({ data, version, diagnostics }, scenario.title).toEqual({
        data: scenario.document,
        version: RELEASES[scenario.version],
        diagnostics: [],
      });
    }
  }
});
