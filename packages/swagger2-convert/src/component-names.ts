import { isObject } from '@oas/core';

/** Components Object: a key is made of letters, digits, `.`, `-` and `_`. */
const FORBIDDEN = /[^\w.-]+/g;

function legalForm(name: string): string {
  return name.replace(FORBIDDEN, '_') || '_';
}

/** The keys of one map of `components`. A name that is already legal never changes. */
export class ComponentNames {
  readonly #taken = new Set<string>();
  readonly #renamed = new Map<string, string>();
  readonly #lastSuffix = new Map<string, number>();

  constructor(section: unknown) {
    const illegal: string[] = [];
    for (const name of isObject(section) ? Object.keys(section) : []) {
      if (legalForm(name) === name) this.#taken.add(name);
      else illegal.push(name);
    }
    for (const name of illegal) this.#renamed.set(name, this.claim(name));
  }

  /** The key for a name of the input. */
  of(name: string): string {
    return this.#renamed.get(name) ?? name;
  }

  /** A legal key that nothing has yet, as near as may be to the wanted one. */
  claim(wanted: string): string {
    const base = legalForm(wanted);
    let name = base;
    let suffix = this.#lastSuffix.get(base) ?? 1;
    while (this.#taken.has(name)) name = `${base}_${++suffix}`;
    this.#lastSuffix.set(base, suffix);
    this.#taken.add(name);
    return name;
  }
}
