import { createReadStream, readFileSync, statSync } from 'node:fs';
import { OasError } from '@oas/core';
import { checkLimit } from '../limits.ts';

const FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ELOOP: 'too many symbolic links',
  ENAMETOOLONG: 'the name is too long',
};

/** Reads a file, or a pipe such as a shell's `<(…)`. `name` is for messages. */
export async function readFile(path: string, name: string): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      throw new OasError('not_a_file', `${name} is a folder, not a file`, { hint: 'name the JSON or YAML file in it' });
    }
    checkLimit('bytes', stats.size, () => name);
    // A document of a thousand small files reads several times faster without the thread pool.
    return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path), name);
  } catch (error) {
    throw fileError(error, name);
  }
}

/** Collects a stream, up to the size limit. */
export async function readStream(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkLimit('bytes', size, () => name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Explains a fault of the file system. Node's own message would bring an absolute path into reports. */
export function fileError(error: unknown, name: string): OasError {
  if (error instanceof OasError) return error;
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown fault';
  return new OasError('unreadable', `cannot read ${name}: ${FAULTS[code] ?? code}`, { cause: error });
}
