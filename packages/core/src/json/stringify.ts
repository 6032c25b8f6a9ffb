import { newMarker } from './marker.ts';

/** `JSON.stringify` that writes a `bigint` and an `ExactNumber` as their digits, and `undefined` as `null`. */
export function stringifyJson(value: unknown, indent?: number | string): string {
  if (typeof value === 'bigint') return `${value}`;
  try {
    return JSON.stringify(value, undefined, indent) ?? 'null';
  } catch {
    // A replacer is several times slower, so only a value with such a number pays for one. Other faults are thrown again.
    const marker = newMarker();
    const mark = function (this: Record<string, unknown>, key: string, item: unknown): unknown {
      return typeof item === 'bigint' ? marker + String(this[key] instanceof Number ? this[key] : item) : item;
    };
    return JSON.stringify(value, mark, indent).replace(new RegExp(`"${marker}([^"]+)"`, 'g'), '$1');
  }
}
