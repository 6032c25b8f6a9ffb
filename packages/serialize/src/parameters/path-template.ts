// Paths Object, Path Templating.
import { locate, SerializeError } from '../errors.ts';
import { own } from '../values.ts';
import { type Escape, escapeReservedPath, escapeReservedQuery } from './escapes.ts';
import type { Writer } from './styles.ts';

type Values = Record<string, unknown> | undefined;
type Fill = (values: Values) => string;

/** Such a segment would make the request reach another resource. Escaping it does not help: servers decode first. */
const UNSAFE_SEGMENT = /^(?:.*\/)?(?:\.|%2e){0,2}(?:\/|$)/i;
const VARIABLE = /\{([^{}]+)\}/;

/** Plans a key of the Paths Object. Its `?query` is kept, and its `#fragment` is not. */
export function planPath(key: string, writerOf: (name: string) => Writer): [Fill, hasQuery: boolean] {
  const [path = '', ...query] = splitOutsideBraces(splitOutsideBraces(key, '#')[0] ?? '', '?');
  const pieces: (string | Fill)[] = [];
  let literal = '';
  for (const [index, segment] of splitOutsideBraces(path, '/').entries()) {
    if (index > 0) literal += '/';
    const name = VARIABLE.exec(segment)?.[1];
    if (name === undefined) literal += escapeReservedPath(segment);
    else {
      pieces.push(literal, guardSegment(name, planText(segment, escapeReservedPath, writerOf)));
      literal = '';
    }
  }
  pieces.push(literal);
  if (query[0]) pieces.push('?', planText(query.join('?'), escapeReservedQuery, writerOf));
  return [concatenate(pieces), Boolean(query[0])];
}

/** The name of a variable may hold any character but a brace. */
const splitOutsideBraces = (text: string, separator: string): string[] =>
  text.split(new RegExp(`[${separator}](?![^{}]*})`));

function planText(template: string, encode: Escape, writerOf: (name: string) => Writer): Fill {
  const pieces = template.split(VARIABLE);
  return concatenate(pieces.map((piece, index) => (index % 2 ? planVariable(piece, writerOf(piece)) : encode(piece))));
}

function planVariable(name: string, write: Writer): Fill {
  return (values) => {
    try {
      const value = own(values, name);
      if (value === undefined) throw new SerializeError('is required');
      return write(value) ?? '';
    } catch (error) {
      throw locate(error, name, 'path');
    }
  };
}

function guardSegment(name: string, fill: Fill): Fill {
  return (values) => {
    const segment = fill(values);
    if (!UNSAFE_SEGMENT.test(segment)) return segment;
    throw locate(new SerializeError('a path segment cannot be empty, "." or ".."'), name, 'path');
  };
}

function concatenate(all: (string | Fill)[]): Fill {
  const pieces = all.filter(Boolean);
  if (pieces.length === 1 && typeof pieces[0] === 'function') return pieces[0];
  return (values) => {
    let text = '';
    for (const piece of pieces) text += typeof piece === 'string' ? piece : piece(values);
    return text;
  };
}
