import { checkDepth, under } from '../errors.ts';
import { entriesOf, isRecord, plain, textOf } from '../values.ts';
import type { Escape } from './escapes.ts';
import type { AddField } from './fields.ts';

/**
 * Brackets all the way down, arrays by index: `a[b][0][c]=1`. Brackets cannot say `null`, `[]` or `{}`, so within
 * the value each is sent as an empty field rather than lost.
 */
export function addDeepObject(name: string, given: unknown, encode: Escape, add: AddField, depth = 0): void {
  checkDepth(depth);
  const value = plain(given);
  const members = Array.isArray(value) ? [...value.entries()] : isRecord(value) && entriesOf(value);
  if (!members) add(name, encode(textOf(value)));
  else if (members.length === 0 && depth > 0) add(name, '');
  else {
    for (const [key, member] of members) {
      under(key, () => addDeepObject(name + encode(`[${key}]`), member, encode, add, depth + 1));
    }
  }
}
