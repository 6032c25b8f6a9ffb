import { connectorFiles } from '@oas/codegen';
import { compile } from '@oas/compile';
import { OasError } from '@oas/core';
import { dataOf, isSelfContained, scenariosOf } from '@oas/fixtures';
import { mutants } from '@oas/testkit/mutants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepareRequests } from '../src/checks/requests.ts';
import { checkTools } from '../src/checks/tools.ts';
import { compileValidators } from '../src/checks/validators.ts';
import { blankOutcome } from '../src/outcome.ts';

const documents = scenariosOf().filter(isSelfContained).map(dataOf);

test('a mutant of a fixture is refused with a message, or goes through every step without an exception', async () => {
  const survives = async (text) => {
    const compiled = await compile({ text }, { id: 'demo' }).catch((error) => error);
    if (compiled instanceof Error) return void expect(compiled).toBeInstanceOf(OasError);

    const { manifest } = compiled;
    const outcome = blankOutcome('mutant');
    connectorFiles({ manifest, bundles: { runtime: '', runtimeTypes: '' } });
    compileValidators(manifest, outcome);
    checkTools(manifest, outcome);
    expect(outcome.failures).toEqual([]);

    // A schema may now admit nothing that can be sent. The refusal must then name a part of the input.
    await prepareRequests(manifest, outcome);
    for (const { example } of outcome.failures) expect(example).toMatch(/: (path|query|header|cookie|body)/);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...documents).chain(mutants), survives), { seed: 1, numRuns: 400 });
}, 120_000);
