import { inputFor, valueIn, withValue } from '../inputs.ts';
import { findField, named } from '../shape/fields.ts';
import { countOf } from '../values.ts';
import { countingWays } from './counting.ts';
import type { Style } from './style.ts';

/** The number of items to skip. It moves by what came, since servers cap the page size. */
export const offset: Style = {
  named: false,
  recognise: (clues) => countingWays('offset', clues),

  guide({ parameter, first }, { input, inputs, stated }) {
    if (!parameter) return () => undefined;
    const target = inputFor(inputs, parameter);
    let position = countOf(valueIn(input, parameter));
    return ({ items, fields }) => {
      if (items.length === 0) return undefined;
      // SCIM counts from 1, and says so. On a page of one item, though, 1 may be the next offset.
      const echo = items.length > 1 ? countOf(findField(fields, named(target.name))?.node) : undefined;
      const start = position ?? stated.first ?? (echo === 0 || echo === 1 ? echo : first);
      position = (start ?? 0) + items.length;
      const mayRepeat = start === undefined && /start|first|index/.test(target.name);
      return { input: withValue(input, target, position), key: `offset ${position}`, counts: true, mayRepeat };
    };
  },
};
