import { dataOf, isSelfContained, scenariosOf } from '@oas/fixtures';
import { expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { deepFreeze, expectValid, TARGETS } from './documents.ts';

const scenarios = scenariosOf().filter((scenario) => scenario.version === '2.0' && isSelfContained(scenario));

for (const scenario of scenarios.filter(({ given }) => !given.faulty)) {
  const { title, given } = scenario;
  test(title, async () => {
    const document = deepFreeze(dataOf(scenario));
    for (const target of TARGETS) await expectValid(convert(document, { target }).document);
    if (given.built?.converted) expect(convert(document).document).toMatchObject(given.built.converted);
  });
}
