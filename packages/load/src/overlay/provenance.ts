import { childPointer, valueAt } from '@oas/core';

/** A place in one of the user's files. */
export interface SourcePlace {
  file: string;
  pointer: string;
}

/** The place of a member of the value at `place`. */
export function memberOf({ file, pointer }: SourcePlace, key: string | number): SourcePlace {
  return { file, pointer: childPointer(pointer, key) };
}

/** Where the values of a changed document were written. Records hang on objects, so they survive later moves. */
export class Provenance {
  readonly #records = new WeakMap<object, Map<string, SourcePlace>>();
  readonly #root: unknown;
  readonly #file: string;

  constructor(root: unknown, file: string) {
    this.#root = root;
    this.#file = file;
  }

  record(holder: object, key: string | number, place: SourcePlace): void {
    const records = this.#records.get(holder) ?? new Map<string, SourcePlace>();
    this.#records.set(holder, records.set(String(key), place));
  }

  sourceOf(keys: readonly string[]): SourcePlace {
    let place = { file: this.#file, pointer: '' };
    let value = this.#root;
    for (const key of keys) {
      const records = typeof value === 'object' && value !== null ? this.#records.get(value) : undefined;
      place = records?.get(key) ?? memberOf(place, key);
      value = valueAt(value, [key]);
    }
    return place;
  }
}
