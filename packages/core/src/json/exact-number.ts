/**
 * A JSON number that a double would not write back as it came, such as `0.123456789012345678`, `1.10` or `1e400`.
 * `String()` gives its digits, and `Number()` the nearest double.
 */
export class ExactNumber extends Number {
  readonly text: string;

  constructor(text: string) {
    super(text);
    if (!/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(text)) throw new SyntaxError('Not a JSON number');
    this.text = text;
  }

  override toString(): string {
    return this.text;
  }

  /** A `bigint` makes `JSON.stringify` throw, where it would round. `stringifyJson` writes the digits. */
  toJSON(): bigint {
    return 0n;
  }

  /** Knows the numbers of another copy of oas too, such as that in a connector. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Number && 'text' in value;
  }
}
