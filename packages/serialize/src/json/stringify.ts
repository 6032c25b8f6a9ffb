import { newMarker } from './marker.ts';

/** `JSON.stringify` that writes a `bigint` as its digits, and `undefined` as `null`. */
export function stringifyJson(value: unknown, indent?: number | string): string {
  if (typeof value === 'bigint') return `${value}`;
  try {
    return JSON.stringify(value, undefined, indent) ?? 'null';
  } catch {
    // A replacer is several times slower, so only a value with a bigint pays for one. Other faults are thrown again.
    const marker = newMarker();
    const marked = JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? marker + item : item), indent);
    return marked.replace(new RegExp(`"${marker}(-?\\d+)"`, 'g'), '$1');
  }
}
