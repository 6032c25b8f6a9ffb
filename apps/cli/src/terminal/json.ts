import { printableJson } from '@oas/core';

/** Deep and dense data would take a hundred times its size once indented. */
const MAX_INDENTATION = 2 ** 25;

/** A value as the JSON that a command prints: indented where that is affordable, and ending in a line break. */
export function jsonOutput(value: unknown): string {
  return `${printableJson(value, indentationOf(value, 0) > MAX_INDENTATION ? undefined : 2)}\n`;
}

function indentationOf(value: unknown, depth: number): number {
  let size = 2 * depth;
  if (typeof value !== 'object' || value === null) return size;
  for (const member of Array.isArray(value) ? value : Object.values(value)) size += indentationOf(member, depth + 1);
  return size;
}
