import { childPointer, pointerKeys, valueAt } from '@oas/core';
import fc from 'fast-check';

function pointersOf(value: unknown, pointer = ''): string[] {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return entries.flatMap(([key, child]) => [
    childPointer(pointer, key),
    ...pointersOf(child, childPointer(pointer, key)),
  ]);
}

/** The JSON text of a document with a few of its values removed, renamed, or replaced by junk, by references or by one another. */
export function mutants(document: unknown): fc.Arbitrary<string> {
  const pointer = fc.constantFrom(...pointersOf(document));
  const value = fc.oneof(
    fc.constantFrom(undefined, null, true, -1, '', '%', '\ud800', 'constructor', [], [null], {}),
    fc.jsonValue({ maxDepth: 2 }),
    pointer.map((target) => ({ $ref: `#${target}` })),
    fc.constantFrom('', '#', '#/%', 'parts.json', 'document', 'http://[', 'file://a/%00').map(($ref) => ({ $ref })),
    pointer.map((source) => valueAt(document, pointerKeys(source))),
  );
  const name = fc.option(fc.constantFrom('__proto__', 'constructor', '$ref', '$id', 'x-a', '', '~/%', 'items'), {
    freq: 2,
  });
  return fc.array(fc.tuple(pointer, value, name), { minLength: 1, maxLength: 4 }).map((changes) => {
    const mutant = JSON.parse(JSON.stringify(document));
    for (const [target, replacement, newKey] of changes) {
      const keys = pointerKeys(target);
      const holder = valueAt(mutant, keys.slice(0, -1));
      const field = { value: structuredClone(replacement), enumerable: true, writable: true, configurable: true };
      if (typeof holder === 'object' && holder) Object.defineProperty(holder, newKey ?? keys.at(-1) ?? '', field);
    }
    return JSON.stringify(mutant);
  });
}
