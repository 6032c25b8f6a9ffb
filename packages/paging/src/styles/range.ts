import { inputFor, withRole, withValue } from '../inputs.ts';
import type { Style } from './style.ts';

/** A `Range` header that counts items, answered by `Content-Range`, as PostgREST has it. */
export const range: Style = {
  named: false,

  // Only a reply tells such a range from one of bytes.
  recognise: ({ inputs, promised }) =>
    promised === undefined ? [] : withRole(inputs, 'range').map(({ parameter }) => ({ style: 'range', parameter })),

  guide({ parameter }, { input, inputs }) {
    let size = 0;
    return ({ items, range: got }) => {
      if (!parameter || got?.start === undefined || items.length === 0) return undefined;
      size = Math.max(size, items.length);
      const start = got.start + items.length;
      const value = `${got.unit ? `${got.unit}=` : ''}${start}-${start + size - 1}`;
      return { input: withValue(input, inputFor(inputs, parameter), value), key: value, counts: true };
    };
  },
};
