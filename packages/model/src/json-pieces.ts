import { isObject } from './json.ts';

/** How {@link jsonPieces} lays a value out. */
export interface JsonLayout {
  /** In this many outer levels each member gets a line, and a piece. */
  levels: number;
  indent: string;
  /** Writes a key, or a value that is not taken apart, which stands `depth` levels down. */
  write(value: unknown, depth: number): string;
}

/**
 * The text of a JSON file, in pieces. For megabytes that is twice as fast as one `JSON.stringify`, which copies its
 * text as it grows and holds all of it at two bytes a character if any character needs that.
 */
export function jsonPieces(root: unknown, { levels, indent, write }: JsonLayout): string[] {
  const pieces: string[] = [];
  // The same few keys come again and again.
  const labels = new Map<string, string>();

  function labelOf(key: string): string {
    const label = labels.get(key) ?? `${write(key, 0)}: `;
    labels.set(key, label);
    return label;
  }

  function add(before: string, value: unknown, depth: number): void {
    const members = depth < levels ? membersOf(value) : [];
    if (members.length === 0) {
      pieces.push(before + write(value, depth));
      return;
    }
    const isList = Array.isArray(value);
    const newLine = `\n${indent.repeat(depth)}`;
    let opening = before + (isList ? '[' : '{');
    for (const [key, member] of members) {
      add(opening + newLine + indent + (typeof key === 'number' ? '' : labelOf(key)), member, depth + 1);
      opening = ',';
    }
    pieces.push(newLine + (isList ? ']' : '}'));
  }

  add('', root, 0);
  pieces.push('\n');
  return pieces;
}

function membersOf(value: unknown): [key: string | number, member: unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value).filter(([, member]) => member !== undefined) : [];
}
