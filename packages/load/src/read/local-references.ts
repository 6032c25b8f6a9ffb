import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { OasError, type OptionLabels, optionLabel } from '@oas/core';
import type { LoadOptions } from '../types.ts';
import { fileError, readFile } from './file.ts';
import { relativeName } from './locations.ts';
import type { Content, Given } from './source.ts';

/** Reads the files that a local document may refer to: regular, not hidden, and under one of its roots. */
export function localReferences(
  { folder = '', roots }: Given,
  { onRead, optionLabels }: LoadOptions,
): (url: string) => Promise<Content> {
  let realRoots: string[] | undefined;

  return async (url) => {
    let name = 'the file';
    try {
      const path = fileURLToPath(url);
      name = relativeName(folder, path);
      realRoots ??= roots.filter((root) => existsSync(root)).map((root) => realpathSync.native(root));
      // The path as written is checked first, so that a refusal says nothing of whether the file exists.
      checkPath(path, [...roots, ...realRoots], optionLabels);
      const real = realpathSync.native(path);
      checkPath(real, realRoots, optionLabels);
      if (!statSync(real).isFile()) throw new OasError('not_a_file', `${name} is not a regular file`);
      onRead?.(real);
      return { content: await readFile(real, name), url: pathToFileURL(path).href, name };
    } catch (error) {
      throw fileError(error, name);
    }
  };
}

function checkPath(path: string, roots: readonly string[], labels: OptionLabels | undefined): void {
  const ways = roots
    .map((root) => relative(root, path))
    .filter((way) => !isAbsolute(way))
    .map((way) => way.split(sep))
    .filter(([first]) => first !== '..');
  if (ways.length === 0) {
    throw new OasError('reference_refused', 'the file is outside the folders that references may read', {
      hint: `pass ${optionLabel('refRoot', labels)} with a folder that holds it`,
    });
  }
  if (ways.every((way) => way.some((step) => step.startsWith('.')))) {
    throw new OasError('reference_refused', 'references never read a file or folder whose name starts with a dot');
  }
}
