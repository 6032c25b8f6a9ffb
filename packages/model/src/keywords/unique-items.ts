import type { Check } from '../checking/check.ts';
import { fingerprint } from '../checking/equality.ts';
import { readFlag } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 6.4.3. */
export const uniqueItemsKeyword: Keyword<'uniqueItems'> = {
  name: 'uniqueItems',
  construct: 'schema.unique-items',
  read: readFlag,
};

/** Validates `uniqueItems`, in linear time. */
export const uniqueItemsCheck: Check = {
  keywords: ['uniqueItems'],
  stage: 'value',
  compile: ({ uniqueItems = false }) => [
    uniqueItems && {
      holds: (value) => firstRepeat(value) === undefined,
      explain(value) {
        const [earlier, later] = firstRepeat(value) ?? [];
        return [{ path: `/${later}`, message: `must differ from item ${earlier}` }];
      },
    },
  ],
};

function firstRepeat(items: unknown): [number, number] | undefined {
  if (!Array.isArray(items) || items.length < 2) return undefined;
  const seen = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const key = fingerprint(item, index);
    const earlier = seen.get(key);
    if (earlier !== undefined) return [earlier, index];
    seen.set(key, index);
  }
  return undefined;
}
