// RFC 8259 section 4 leaves open what a repeated key means. `JSON.parse` keeps the last value.
import { isContainer } from './revive.ts';
import { endOfString } from './survey.ts';

/** How many members all the objects in a parsed value have. */
export function countMembers(root: unknown): number {
  let count = 0;
  const pending: unknown[] = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (Array.isArray(value)) {
      for (const item of value) if (typeof item === 'object') pending.push(item);
    } else if (isContainer(value) && !(value instanceof Number)) {
      for (const key in value) {
        count++;
        if (typeof value[key] === 'object') pending.push(value[key]);
      }
    }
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
