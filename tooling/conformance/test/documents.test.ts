import { scenariosOf } from '@oas/fixtures';
import { test } from 'vitest';
import { checkDocument } from '../src/checks/document.ts';

for (const scenario of scenariosOf())
  test(`${scenario.title} has ${scenario.given.faulty ? 'a faulty' : 'a valid'} document`, () =>
    checkDocument(scenario));
