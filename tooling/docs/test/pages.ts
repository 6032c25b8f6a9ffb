import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (page) => readFileSync(join(root, page), 'utf8');

/** The shell, JavaScript and TypeScript blocks of a page, but for those marked `norun`, with what each must print. */
export function samplesOf(page) {
  return Array.from(read(page).matchAll(/^```(sh|js|ts)\n(.*?)^```$/gms), ([, language, code]) => ({
    language,
    code,
    prints: Array.from(code.matchAll(/(?:#|\/\/) → (.*)/g), ([, text]) => text),
  }));
}
