import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A comment with the licence of each package that these files, given relative to `root`, come from. */
export function licenceNotices(root: string, files: string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...new Set([...folders].map((folder) => noticeOf(join(root, folder))))].sort();
  const text = ['This file holds parts of oas, under the Apache License 2.0, and of any packages below.', ...notices];
  return `/*!\n${text.join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n').replaceAll('©', '(c)');
}
