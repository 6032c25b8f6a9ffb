import { createMask, type Mask } from './mask.ts';

/** The secrets that one call has come to know. Their mask is made only when there is something to show. */
export class KnownSecrets {
  readonly #unsent: () => string[];
  #values: readonly string[];
  #mask: Mask | undefined;

  /** `unsent` gives secrets that the call does not carry, but that a server may still tell. */
  constructor(values: readonly string[], unsent: () => string[]) {
    this.#unsent = unsent;
    this.#values = values;
  }

  get values(): readonly string[] {
    return this.#values;
  }

  add(values: readonly string[]): void {
    if (values.length === 0) return;
    this.#values = this.#values.length === 0 ? values : [...new Set([...this.#values, ...values])];
    this.#mask = undefined;
  }

  mask(): Mask {
    this.#mask ??= createMask([...new Set([...this.#values, ...this.#unsent()])]);
    return this.#mask;
  }
}
