// Parameter Object, Style Examples: how fields are joined in each location.
import { SerializeError } from '../errors.ts';
import type { ParameterObject } from '../openapi.ts';
import { textOf } from '../values.ts';
import {
  checkCookie,
  checkHeader,
  checkName,
  type Escape,
  escapeComponent,
  escapeReservedCookie,
  escapeReservedPath,
  escapeReservedQuery,
  escapeSegments,
  without,
} from './escapes.ts';
import { layoutOf, planFields } from './fields.ts';

/** Writes one parameter; `undefined` when its value comes to nothing. */
export type Writer = (value: unknown) => string | undefined;

interface Syntax {
  prefix?: string;
  separator: string;
  named?: boolean;
  encode: Escape;
  encodeName?: Escape;
}

function syntaxOf(parameter: ParameterObject): Syntax {
  const { style, allowReserved, content } = parameter;
  switch (parameter.in) {
    case 'path': {
      const keepsSlashes = parameter['x-multi-segment'] ?? parameter['x-ms-skip-url-encoding'];
      const encode = allowReserved ? escapeReservedPath : keepsSlashes ? escapeSegments : escapeComponent;
      const prefix = style === 'matrix' ? ';' : style === 'label' ? '.' : '';
      return { prefix, separator: prefix || ',', named: style === 'matrix', encode };
    }
    case 'query':
      return { separator: '&', named: true, encode: allowReserved ? escapeReservedQuery : escapeComponent };
    case 'header':
      checkName(parameter.name);
      return { separator: ',', encode: checkHeader };
    case 'cookie':
      // Appendix D: the `&` that `form` would give is never right between cookies.
      return style === 'cookie' || content
        ? { separator: '; ', named: true, encode: checkCookie, encodeName: checkName }
        : { separator: '; ', named: true, encode: allowReserved ? escapeReservedCookie : escapeComponent };
    default:
      throw new SerializeError(`has the unknown location "${parameter.in}"`);
  }
}

/** Plans how a parameter is written by its style. */
export function planStyle(parameter: ParameterObject): Writer {
  const { prefix = '', separator, named, encode, encodeName } = syntaxOf(parameter);
  const name = named ? (encodeName ?? escapeComponent)(parameter.name) : undefined;
  const fields = planFields(
    name,
    layoutOf(parameter, parameter.style ?? (named ? 'form' : 'simple')),
    encode,
    encodeName,
  );
  const field = (key: string | undefined, text: string): string =>
    key === undefined ? text : text === '' && prefix === ';' ? key : `${key}=${text}`;

  // An exploded list in the label style has dots between its items.
  const isDotted = prefix === '.' && parameter.explode;
  const start = name === undefined ? prefix : `${prefix}${name}=`;

  return (value) => {
    if (typeof value !== 'object' && value !== '') return start + encode(textOf(value));
    let written: string | undefined;
    fields(value, (key, text) => {
      written =
        (written === undefined ? prefix : written + separator) +
        field(key, isDotted && !key ? without('.', text) : text);
    });
    return written;
  };
}
