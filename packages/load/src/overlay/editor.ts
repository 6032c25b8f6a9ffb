import { isObject, type JsonObject, setOwn, valueAt } from '@oas/core';
import { memberOf, type Provenance, type SourcePlace } from './provenance.ts';

/** The keys that lead to a node of the document. */
export type Path = readonly string[];

/** Two values that cannot be merged, and the place of the one that is `present` in the document. */
export interface Clash {
  path: Path;
  present: unknown;
  given: unknown;
}

/** Changes a document in place, as the Action Object prescribes, and records where each new value came from. */
export class Editor {
  readonly #root: unknown;
  readonly #provenance: Provenance;

  constructor(root: unknown, provenance: Provenance) {
    this.#root = root;
    this.#provenance = provenance;
  }

  /** Removes nodes all at once, so that no removal shifts the index of another. */
  remove(paths: readonly Path[]): void {
    const doomed = new Map<unknown, { path: Path; keys: Set<string> }>();
    for (const path of paths) {
      const holder = valueAt(this.#root, path.slice(0, -1));
      const entry = doomed.get(holder) ?? { path: path.slice(0, -1), keys: new Set() };
      doomed.set(holder, entry);
      entry.keys.add(path.at(-1) ?? '');
    }
    // Deepest first: the path to a holder stays valid while it is needed.
    for (const [holder, { path, keys }] of [...doomed].sort(([, a], [, b]) => b.path.length - a.path.length)) {
      if (Array.isArray(holder)) this.#removeItems(holder, path, keys);
      else if (isObject(holder)) for (const key of keys) delete holder[key];
    }
  }

  /** Merges `value`, which becomes part of the document, into a node. It stops at the first clash. */
  update(path: Path, value: unknown, source: SourcePlace): Clash | undefined {
    const node = valueAt(this.#root, path);
    if (Array.isArray(node)) this.#append(node, value, source);
    else if (isObject(node) && isObject(value)) return this.#merge(path, node, value, source);
    else if (isContainer(node) || (isContainer(value) && node !== null)) return { path, present: node, given: value };
    else this.#put(valueAt(this.#root, path.slice(0, -1)), path.at(-1) ?? '', value, source);
    return undefined;
  }

  #removeItems(list: unknown[], path: Path, indexes: ReadonlySet<string>): void {
    let length = 0;
    for (const [index, item] of list.entries()) {
      if (indexes.has(String(index))) continue;
      this.#put(list, String(length++), item, this.#provenance.sourceOf([...path, String(index)]));
    }
    list.length = length;
  }

  #append(list: unknown[], value: unknown, source: SourcePlace): void {
    if (!Array.isArray(value)) this.#put(list, String(list.length), value, source);
    else
      for (const [index, item] of value.entries()) this.#put(list, String(list.length), item, memberOf(source, index));
  }

  #merge(path: Path, object: JsonObject, changes: JsonObject, source: SourcePlace): Clash | undefined {
    for (const [key, change] of Object.entries(changes)) {
      const current = valueAt(object, [key]);
      const place = memberOf(source, key);
      if (isObject(current) && isObject(change)) {
        const clash = this.#merge([...path, key], current, change, place);
        if (clash) return clash;
      } else if (Array.isArray(current) && Array.isArray(change)) this.#append(current, change, place);
      else if (!isContainer(current)) this.#put(object, key, change, place);
      // The specification's own example has a bare `components:`, which must not wipe them out.
      else if (change !== null) return { path: [...path, key], present: current, given: change };
    }
    return undefined;
  }

  #put(holder: unknown, key: string, value: unknown, source: SourcePlace): void {
    if (Array.isArray(holder)) holder[Number(key)] = value;
    else if (isObject(holder)) setOwn(holder, key, value);
    else return;
    this.#provenance.record(holder, key, source);
  }
}

function isContainer(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
