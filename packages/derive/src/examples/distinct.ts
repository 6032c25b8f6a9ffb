import type { Imported } from '../actions/import.ts';
import type { LocatedExample } from '../types.ts';

/** The examples of all actions. A parameter that many share has its examples tried with the first of them only. */
export function distinctExamples(imported: Imported[]): LocatedExample[] {
  const seen = new Set<string>();
  return imported.flatMap(({ reading, action }) =>
    reading.examples.flatMap((example) => {
      const key = `${example.pointer} ${example.name}`;
      if (!('body' in example.input) && seen.has(key)) return [];
      seen.add(key);
      return [{ action: action.name, ...example }];
    }),
  );
}
