import { checkDepth, under } from '../errors.ts';
import { entriesOf, isRecord, plain, textOf } from '../values.ts';
import type { Escape } from './escapes.ts';
import type { AddField, WriteFields } from './field.ts';

/**
 * Brackets all the way down, arrays by index: `a[b][0][c]=1`. Brackets cannot say `null`, `[]` or `{}`, so within
 * the value each is sent as an empty field rather than lost.
 */
export function planDeepObject(root: string, encode: Escape): WriteFields {
  const open = encode('[');
  const close = encode(']');

  function addValue(name: string, given: unknown, add: AddField, depth: number): void {
    checkDepth(depth);
    const value = plain(given);
    if (!hasMembers(value)) {
      add(name, encode(textOf(value)));
      return;
    }
    const members = entriesOf(value);
    if (members.length === 0 && depth > 0) add(name, '');
    for (const [key, member] of members)
      under(key, () => addValue(name + open + encode(key) + close, member, add, depth + 1));
  }
  return (value, add) => addValue(root, value, add, 0);
}

/** The indices of an array serve as its keys. */
const hasMembers = (value: unknown): value is Record<string, unknown> => Array.isArray(value) || isRecord(value);
