import { pointerKeys } from '@oas/core';
import type { Place } from './files.ts';
import { decodeFragment } from './uri.ts';

/** Names that say nothing without the name above them. */
const VAGUE = /^(\d+|_?index|schema|items)$/;

/**
 * Names for a component taken from another file, best first and without end: its own name, then that name
 * qualified by its file and folders, then numbered. None depends on where the document is kept.
 */
export function* componentNames({ file, pointer }: Place): Generator<string, never> {
  const folders = decodeFragment(file.name)
    .replace(/^[a-z]+:\/\/[^/]*|\?.*|\.(json|ya?ml)$/gi, '')
    .split('/')
    .filter((folder) => folder !== '..');
  const keys = pointerKeys(pointer).filter((key, index, all) => index === all.length - 1 || !isSection(key));
  const parts = [...folders, ...keys].map(clean).filter((part) => part !== '');
  let name = parts.pop() ?? 'Component';
  while (VAGUE.test(name) && parts.length > 0) name = `${parts.pop()}_${name}`.replace(/_+index$/, '');
  yield name;
  for (let qualified = name; parts.length > 0; ) {
    qualified = `${parts.pop()}_${qualified}`;
    yield qualified;
  }
  for (let number = 2; ; number++) yield `${name}_${number}`;
}

function isSection(key: string): boolean {
  return ['components', 'schemas', 'definitions', '$defs', 'parameters', 'responses', 'properties'].includes(key);
}

/** The specification allows only `A-Z a-z 0-9 . _ -` in a component's name. */
function clean(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .split(/[^\w.-]+/);
  return words.filter((word) => word !== '').join('_');
}
