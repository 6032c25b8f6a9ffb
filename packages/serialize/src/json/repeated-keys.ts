// RFC 8259 section 4 leaves open what a repeated key means. `JSON.parse` keeps the last value.
import { endOfString } from './survey.ts';

/** How many members all the objects in a parsed value have. */
export function countMembers(root: unknown): number {
  let count = 0;
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null || value instanceof Number) continue;
    const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (members !== value) count += members.length;
    for (const member of members) if (typeof member === 'object') pending.push(member);
  }
  return count;
}

/** The keys that lead to each member of valid JSON text whose key its object has had before. */
export function* repeatedKeys(text: string): Generator<(string | number)[]> {
  const open: { key: string | number; seen?: Set<string> }[] = [];
  let lastString = '';
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    const inner = open.at(-1);
    if (character === '"') {
      const start = at;
      at = endOfString(text, at);
      lastString = text.slice(start, at + 1);
    } else if (character === '{') open.push({ key: '', seen: new Set() });
    else if (character === '[') open.push({ key: 0 });
    else if (character === '}' || character === ']') open.pop();
    else if (character === ',' && typeof inner?.key === 'number') inner.key++;
    else if (character === ':' && inner?.seen) {
      const key = String(JSON.parse(lastString));
      inner.key = key;
      if (inner.seen.has(key)) yield open.map((each) => each.key);
      inner.seen.add(key);
    }
  }
}
