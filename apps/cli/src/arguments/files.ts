import { statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { OasError } from '@oas/core';
import { readFlagFile } from '@oas/flags';
import { noteInput } from '../own-inputs.ts';

/** Reads the file that a flag names, which no output of this run may then replace. */
export function readArgumentFile(flag: string, path: string): Promise<string> {
  noteInput(path);
  return readFlagFile(flag, path);
}

/** Adds the variables of an `--env-file` to the environment. Those already set win. */
export async function loadEnvFile(path: string): Promise<void> {
  const text = await readArgumentFile('--env-file', path);
  if (text === '' && statSync(path, { throwIfNoEntry: false })?.isFIFO()) {
    throw new OasError('usage', `--env-file ${path} is an empty pipe`, {
      hint: 'Node reads this option before oas starts, which drains a pipe: give a file, or set the variables',
    });
  }
  for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
}
