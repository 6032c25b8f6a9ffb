import { OasError } from '@oas/core';
import { expect, test } from 'vitest';
import {
  clientOptions,
  createCommand,
  failureOf,
  selectionOptions,
  toClientOptions,
  toSelection,
} from '../src/index.ts';

function parse(...args) {
  const command = createCommand('test').configureOutput({ writeErr() {} });
  for (const option of [...selectionOptions(), ...clientOptions()]) command.addOption(option);
  return command.parse(args, { from: 'user' }).opts();
}

function failure(...args) {
  try {
    parse(...args);
  } catch (error) {
    return failureOf(error);
  }
}

test.each(['list_books', 'GET /books', 'POST /v1/{name}:check', 'GET /#Action=List'])('--effect takes %s', (name) => {
  expect(toSelection(parse('--effect', `${name}=read`)).effects).toEqual({ [name]: 'read' });
});

test('times are in seconds, a header has two spellings, and a server may be an index', () => {
  const flags = parse('--timeout', '1.5', '--header', 'A: b=c', '--header', 'D=e:f', '--server', '1');
  expect(toClientOptions(flags)).toMatchObject({ timeout: 1500, headers: { A: 'b=c', D: 'e:f' }, server: 1 });
});

test.each([
  [['--effect', 'a=maybe'], '--effect takes ACTION=read or ACTION=write, not maybe'],
  [['--effect', 'read'], '--effect takes ACTION=read or ACTION=write, not read'],
  [['--header', 'a-secret'], '--header takes NAME=VALUE'],
  [['--timeout', 'soon'], undefined],
])('%j exits 2', (args, text) => {
  expect(failure(...args)).toEqual({ text, exitCode: 2 });
});

test('any other fault exits 1, with its place and hint', () => {
  const error = new OasError('syntax', 'broken', { at: 'a.json:1:2', hint: 'mend it' });
  expect(failureOf(error)).toEqual({ text: 'broken\n  at a.json:1:2\n  mend it', exitCode: 1 });
});
