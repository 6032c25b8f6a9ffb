import { type BigIntStats, fstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { OasError } from '@oas/core';
import type { SecurityScheme } from '@oas/model';

/** The files that this run has read. They are listed only if it writes, since listing a connector's takes time. */
const inputs: (() => string[])[] = [() => [process.env.NODE_EXTRA_CA_CERTS ?? []].flat()];

/** Notes that the command reads a file, or standard input for `-`, so that none of its outputs replaces it. */
export function noteInput(paths: string | (() => string[])): void {
  inputs.push(typeof paths === 'string' ? () => [paths] : paths);
}

/** The variables of a client certificate and its key may hold paths. An id has a pair even where no scheme declares one. */
export function noteCertificateFiles(envPrefix?: string, schemes: Record<string, SecurityScheme> = {}): void {
  const declared = Object.values(schemes).flatMap(({ env }) => [...(env?.cert ?? []), ...(env?.key ?? [])]);
  const undeclared = envPrefix ? [`${envPrefix}_CLIENT_CERT`, `${envPrefix}_CLIENT_KEY`] : [];
  noteInput(() => [...declared, ...undeclared].flatMap((name) => process.env[name] ?? []));
}

/** Refuses to write where the command has read, under any name or link. `writer` is a flag, or says who writes. */
export function refuseToOverwriteInputs(writer: string, outputs: string[], hint = 'name another file'): void {
  const written = new Map<string | undefined, string>(
    outputs.flatMap((output) => [resolve(output), physicalPath(output)].map((path) => [identityOf(path), output])),
  );
  written.delete(undefined);
  if (written.size === 0) return;
  for (const input of inputs.flatMap((list) => list())) {
    const output = written.get(identityOf(input));
    if (output === undefined) continue;
    const alias = resolve(input) === resolve(output) ? '' : ` as ${input === '-' ? 'standard input' : input}`;
    throw new OasError('usage', `${writer} would overwrite ${output}, which this command reads${alias}`, { hint });
  }
}

/** Where a path leads once its missing folders are made: `new/../api.yaml` is `api.yaml`. */
function physicalPath(path: string): string {
  const whole = dirname(path) === path ? path : join(physicalPath(dirname(path)), basename(path));
  return statsOf(whole)?.isDirectory() ? realpathSync.native(whole) : whole;
}

/** Only a regular file has one: a terminal may well be both read and written. */
function identityOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** A path that cannot be looked at is no input, and the write that follows will say what is wrong with it. */
function statsOf(path: string): BigIntStats | undefined {
  try {
    return path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
