import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseEnv } from 'node:util';
import { OasError } from '@oas/core';
import { decodeText } from '@oas/load';
import { noteInput } from '../own-inputs.ts';

/** The text of the file that an option names, or of standard input for `-`. */
export async function readArgumentFile(flag: string, path: string): Promise<string> {
  noteInput(path);
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((cause: NodeJS.ErrnoException) => {
    const [, reason = cause.message] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
    throw new OasError('usage', `cannot read ${flag} ${path}: ${reason}`, { cause });
  });
  return decodeText(bytes, path);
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
