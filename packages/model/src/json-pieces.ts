import { isObject, type JsonObject } from '@oas/core';

/** How {@link jsonPieces} lays a value out. */
export interface JsonLayout {
  /** In this many outer levels each member gets a line. */
  levels: number;
  indent: string;
  /** Writes a key, or a value that is not taken apart, which stands `depth` levels down. */
  write(value: unknown, depth: number): string;
}

/** Long enough to be worth a system call, and short enough to be made and dropped in the young generation. */
const PIECE_LENGTH = 32_768;

/**
 * The text of a JSON file, handed to `emit` in pieces that end between values. For megabytes that is twice as fast as
 * one `JSON.stringify`, which copies its text as it grows and holds all of it at two bytes a character if any needs that.
 */
export function jsonPieces(root: unknown, { levels, indent, write }: JsonLayout, emit: (piece: string) => void): void {
  let text = '';
  // The same few keys come again and again.
  const labels = new Map<string, string>();

  function labelOf(key: string): string {
    const known = labels.get(key);
    if (known !== undefined) return known;
    const label = `${write(key, 0)}: `;
    labels.set(key, label);
    return label;
  }

  function add(value: unknown, depth: number, newLine: string): void {
    if (depth < levels && Array.isArray(value) && value.length > 0) addItems(value, depth, newLine);
    else if (depth < levels && isObject(value)) addFields(value, depth, newLine);
    else text += write(value, depth);
    if (text.length < PIECE_LENGTH) return;
    emit(text);
    text = '';
  }

  function addItems(list: unknown[], depth: number, newLine: string): void {
    const inner = newLine + indent;
    list.forEach((item, index) => {
      text += (index === 0 ? '[' : ',') + inner;
      add(item, depth + 1, inner);
    });
    text += `${newLine}]`;
  }

  function addFields(object: JsonObject, depth: number, newLine: string): void {
    const inner = newLine + indent;
    let opening = '{';
    for (const key in object) {
      if (object[key] === undefined) continue;
      text += opening + inner + labelOf(key);
      add(object[key], depth + 1, inner);
      opening = ',';
    }
    text += opening === '{' ? '{}' : `${newLine}}`;
  }

  add(root, 0, '\n');
  emit(`${text}\n`);
}
