import { childPointer } from '@oas/core';
import type { SchemaObject } from '@oas/model';
import { counted } from '../messages.ts';
import { failuresOf, gather, type Rule } from '../rule.ts';
import type { View } from '../view.ts';

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The rule of `prefixItems` and `items`. */
export function itemRules({ prefixItems = [], items = true }: SchemaObject, view: View): Rule[] {
  if (prefixItems.length === 0 && items === true) return [];
  const prefix = prefixItems.map((schema) => view.ruleFor(schema));
  const rest = view.ruleFor(items);
  const ruleAt = (index: number): Rule => prefix[index] ?? rest;
  return [
    {
      holds: (value) => itemsOf(value).every((item, index) => ruleAt(index).holds(item)),
      explain: (value) =>
        gather(itemsOf(value).entries(), ([index, item]) => failuresOf(ruleAt(index), item, childPointer('', index))),
    },
  ];
}

/** The rule of `contains`, `minContains` and `maxContains`. */
export function containsRules(schema: SchemaObject, view: View): Rule[] {
  const { contains, minContains = 1, maxContains = Number.POSITIVE_INFINITY } = schema;
  if (contains === undefined) return [];
  const wanted = view.ruleFor(contains);
  const unmetLimit = (items: unknown): string | undefined => {
    if (!Array.isArray(items)) return undefined;
    const found = items.filter((item) => wanted.holds(item)).length;
    if (found < minContains) return `at least ${counted(minContains, 'item')}`;
    return found > maxContains ? `at most ${counted(maxContains, 'item')}` : undefined;
  };
  return [
    {
      holds: (value) => unmetLimit(value) === undefined,
      explain: (value) => [
        { path: '', message: `must have ${unmetLimit(value)} of the kind that "contains" describes` },
      ],
    },
  ];
}
