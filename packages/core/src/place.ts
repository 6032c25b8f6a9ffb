/** A place in a text. Both numbers start at 1. */
export interface Position {
  line: number;
  column: number;
}

/** The positions of offsets in a text, in one pass. */
export function positionsAt(text: string, offsets: readonly number[]): Position[] {
  const positions = new Map<number, Position>();
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  let line = 1;
  let start = 0;
  let end = text.indexOf(lineEnd);
  for (const offset of offsets.toSorted((a, b) => a - b)) {
    for (; end >= 0 && end < offset; end = text.indexOf(lineEnd, start)) {
      line++;
      start = end + 1;
    }
    positions.set(offset, { line, column: offset - start + 1 });
  }
  return offsets.flatMap((offset) => positions.get(offset) ?? []);
}

/** Names an offset as `api.yaml:41:19`. */
export function placeAt(name: string, text: string, offset: number): string {
  return placeOf(name, positionsAt(text, [offset])[0]);
}

/** Names a position as `api.yaml:41:19`. */
export function placeOf(name: string, position: Position | undefined): string {
  return position ? `${name}:${position.line}:${position.column}` : name;
}
