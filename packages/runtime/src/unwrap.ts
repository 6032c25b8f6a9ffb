import type { ResultFields } from './result.ts';

type BodyWhenOk<R extends ResultFields> = R extends unknown ? ('ok' extends R['outcome'] ? R['body'] : never) : never;

/** A result other than `ok`, as an exception. */
export class ApiError<R extends ResultFields = ResultFields> extends Error {
  /** Makes `instanceof` narrow to a typed result, which it does not for a generic class. */
  declare static [Symbol.hasInstance]: (value: unknown) => value is ApiError;
  override readonly name = 'ApiError';
  /** The result's `error.code`. */
  readonly code: string;
  readonly #result: R;

  constructor(result: R) {
    super(result.error?.message ?? `the call ended as ${result.outcome}`);
    this.code = result.error?.code ?? result.outcome;
    this.#result = result;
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
