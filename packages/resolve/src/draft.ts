import { isObject, type JsonObject, pointerKeys, setOwn, valueAt } from '@oas/core';
import type { Place, SourceFile } from './files.ts';
import { ancestry } from './uri.ts';

/** The bundle while it is being made. An object is copied when it is first changed, so no source ever is. */
export class Draft {
  document: JsonObject;
  readonly #root: SourceFile;
  readonly #copies = new WeakSet<object>();
  readonly #origins = new Map<string, Place>();

  constructor(document: JsonObject, root: SourceFile) {
    this.document = document;
    this.#root = root;
  }

  get(pointer: string): unknown {
    return valueAt(this.document, pointerKeys(pointer));
  }

  /** Sets a value, making the objects above it where they are missing. */
  set(pointer: string, value: unknown): void {
    const { holder, key } = this.#open(pointer);
    assign(holder, key, value);
  }

  remove(pointer: string): void {
    const { holder, key } = this.#open(pointer);
    Reflect.deleteProperty(holder, key);
  }

  /** Records that the value at `pointer`, with all below it, came from `origin`. */
  trace(pointer: string, origin: Place): void {
    this.#origins.set(pointer, origin);
  }

  originOf(pointer: string): Place {
    for (const ancestor of ancestry(pointer)) {
      const origin = this.#origins.get(ancestor);
      if (origin) return { file: origin.file, pointer: origin.pointer + pointer.slice(ancestor.length) };
    }
    return { file: this.#root, pointer };
  }

  #open(pointer: string): { holder: Container; key: string } {
    const keys = pointerKeys(pointer);
    const last = keys.pop() ?? '';
    if (!this.#copies.has(this.document)) this.document = this.#remember({ ...this.document });
    let holder: Container = this.document;
    for (const key of keys) {
      const child = this.#writable(valueAt(holder, [key]));
      assign(holder, key, child);
      holder = child;
    }
    return { holder, key: last };
  }

  #writable(value: unknown): Container {
    if (Array.isArray(value)) return this.#copies.has(value) ? value : this.#remember([...value]);
    if (!isObject(value)) return this.#remember({});
    return this.#copies.has(value) ? value : this.#remember({ ...value });
  }

  #remember<T extends Container>(copy: T): T {
    this.#copies.add(copy);
    return copy;
  }
}

type Container = JsonObject | unknown[];

function assign(holder: Container, key: string, value: unknown): void {
  if (Array.isArray(holder)) holder[Number(key)] = value;
  else setOwn(holder, key, value);
}
