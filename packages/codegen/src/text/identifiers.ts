/**
 * Runs of characters that every TypeScript 5 takes in an identifier. Left out are the astral planes and the blocks
 * that Unicode 16 and 17 added letters to, which Node knows sooner than the compiler does.
 */
const WORD =
  /(?:(?![\u1ab0-\u1aff]|[_\u0870-\u08ff\u0c5c\u0cdc\u1c80-\u1c8f\ua720-\ua7ff\u{10000}-\u{10ffff}])\p{ID_Continue})+/gu;

const capitalise = (word: string): string =>
  /^[a-z]/.test(word) ? word.charAt(0).toUpperCase() + word.slice(1) : word;

/** A type name for any text. It never starts with a small ASCII letter, so it is never a keyword. */
export function typeName(text: string): string {
  if (/^[A-Z]\w*$/.test(text)) return text;
  const words = text.match(/^[ -~]*$/.test(text) ? /[A-Za-z\d]+/g : WORD) ?? ['Schema'];
  const name = words.map(capitalise).join('');
  return /^\p{ID_Start}/u.test(name) ? name : `_${name}`;
}

/** Hands out names that differ from each other and from the reserved ones. */
export class Names {
  readonly #reserved: ReadonlySet<string>;
  /** For each name that is taken, the number to try when it is wanted again. */
  readonly #taken = new Map<string, number>();

  constructor(reserved: Iterable<string>) {
    this.#reserved = new Set(reserved);
  }

  /** The name itself if it is free; else it with `Schema` (if reserved) or a number after it. */
  claim(wanted: string): string {
    const stem = this.#reserved.has(wanted) ? `${wanted}Schema` : wanted;
    let name = stem;
    let number = this.#taken.get(stem);
    if (number !== undefined) {
      do name = `${stem}_${number++}`;
      while (this.#taken.has(name));
      this.#taken.set(stem, number);
    }
    this.#taken.set(name, 2);
    return name;
  }
}
