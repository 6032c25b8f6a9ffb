import { isObject } from '@oas/model';

/** The parts of a body that some paths select. */
export interface Selection {
  value: unknown;
  /** The paths that led to nothing. */
  unmatched: string[];
  /** Where each list, text or object that a range was taken from now starts, by its path without ranges. */
  starts: Map<string, number>;
}

/** A path, and what is left of it at some depth. */
interface Walk {
  path: string;
  rest: string;
}

/** `[3]`, `[20:]`, `[20:40]`. */
const RANGE = /^\[(\d*)(:(\d*))?\]\.?/;

/** Lists within lists use up no path, so they need a bound. */
const MAX_DEPTH = 64;

/**
 * Keeps what the paths name, in its place. A path is keys joined by dots, and passes through lists. A range takes
 * items of a list, characters of a text or entries of an object. A key may itself hold dots, as `@odata.nextLink` does.
 */
export function select(root: unknown, paths: string[]): Selection {
  const matched = new Set<string>();
  const starts = new Map<string, number>();

  function pick(whole: unknown, given: Walk[], place: string, depth: number): unknown {
    let value = whole;
    let walks = given;
    const [, from, colon, to] = given.map(({ rest }) => RANGE.exec(rest)).find((range) => range) ?? [];
    if (from !== undefined) {
      const start = Number(from);
      value = slice(whole, start, to ? Number(to) : from && !colon ? start + 1 : undefined);
      starts.set(place, start);
      walks = given.map(({ path, rest }) => ({ path, rest: rest.replace(RANGE, '') }));
    }
    const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
    if (isEmpty || depth > MAX_DEPTH || walks.some(({ rest }) => rest === '')) {
      for (const { path } of walks) matched.add(path);
      return value;
    }
    if (Array.isArray(value)) return value.map((item) => pick(item, walks, place, depth + 1));
    if (!isObject(value)) return value;
    const entries = Object.entries(value).flatMap(([key, member]) => {
      const inner = walks.flatMap((walk) => step(walk, key));
      return inner.length === 0 ? [] : [[key, pick(member, inner, place ? `${place}.${key}` : key, depth + 1)]];
    });
    return Object.fromEntries(entries);
  }

  const value =
    paths.length === 0
      ? root
      : pick(
          root,
          paths.map((path) => ({ path, rest: path })),
          '',
          0,
        );
  return { value, starts, unmatched: paths.filter((path) => !matched.has(path)) };
}

function step({ path, rest }: Walk, key: string): Walk[] {
  if (!rest.startsWith(key) || !['', '.', '['].includes(rest.charAt(key.length))) return [];
  return [{ path, rest: rest.slice(key.length).replace(/^\./, '') }];
}

function slice(value: unknown, start: number, end: number | undefined): unknown {
  if (typeof value === 'string' || Array.isArray(value)) return value.slice(start, end);
  return isObject(value) ? Object.fromEntries(Object.entries(value).slice(start, end)) : value;
}
