import type { SchemaObject } from '@oas/model';
import { counted } from '../messages.ts';
import type { Rule } from '../rule.ts';
import type { View } from '../view.ts';

/** The rule of `contains`, `minContains` and `maxContains`. */
export function containsRules(schema: SchemaObject, view: View): Rule[] {
  const { contains, minContains = 1, maxContains = Number.POSITIVE_INFINITY } = schema;
  if (contains === undefined) return [];
  const wanted = view.ruleFor(contains);
  const complaint = (items: unknown): string | undefined => {
    if (!Array.isArray(items)) return undefined;
    const found = items.filter((item) => wanted.holds(item)).length;
    if (found < minContains) return `at least ${counted(minContains, 'item')}`;
    return found > maxContains ? `at most ${counted(maxContains, 'item')}` : undefined;
  };
  return [
    {
      holds: (value) => complaint(value) === undefined,
      explain: (value) => [
        { path: '', message: `must have ${complaint(value)} of the kind that "contains" describes` },
      ],
    },
  ];
}
