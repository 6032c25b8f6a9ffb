import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decodeText, OasError } from '@oas/core';

/** The text of the file that a flag names, or of standard input for `-`. */
export async function readFlagFile(flag: string, path: string): Promise<string> {
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((cause: NodeJS.ErrnoException) => {
    const [, reason = cause.message] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
    throw new OasError('usage', `cannot read ${flag} ${path}: ${reason}`, { cause });
  });
  return decodeText(bytes, path === '-' ? 'standard input' : path);
}
