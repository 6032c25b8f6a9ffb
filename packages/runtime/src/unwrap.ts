import { brand, descendsFrom, hasBrand } from '@oas/core';
import type { ResultFields } from './result.ts';

type BodyWhenOk<R extends ResultFields> = R extends unknown ? ('ok' extends R['outcome'] ? R['body'] : never) : never;

/** A result other than `ok`, as an exception. */
export class ApiError<R extends ResultFields = ResultFields> extends Error {
  override readonly name = 'ApiError';
  /** The result's `error.code`. */
  readonly code: string;
  readonly #result: R;

  constructor(result: R) {
    super(result.error?.message ?? `the call ended as ${result.outcome}`);
    this.code = result.error?.code ?? result.outcome;
    this.#result = result;
    brand(this, 'ApiError');
  }

  /** Knows the errors of every connector, though each has a class of its own. */
  static override [Symbol.hasInstance](value: unknown): value is ApiError {
    // biome-ignore lint/complexity/noThisInStatic: it may be a subclass
    return this === ApiError ? hasBrand(value, 'ApiError') : descendsFrom(value, this);
  }

  /** Narrows like any result. It is no own property, so logging the error does not log what a response echoes. */
  get result(): R {
    return this.#result;
  }
}

/**
 * The body of an `ok` result. Any other is thrown as an {@link ApiError}.
 *
 * @example const pet = unwrap(await client.getPetById({ path: { petId: 7 } }));
 */
export function unwrap<R extends ResultFields>(result: R): BodyWhenOk<R>;
export function unwrap(result: ResultFields): unknown {
  if (result.outcome !== 'ok') throw new ApiError(result);
  return result.body;
}
