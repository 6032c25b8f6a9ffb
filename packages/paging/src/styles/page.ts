import { inputFor, valueIn, withValue } from '../inputs.ts';
import type { Page } from '../reply/page.ts';
import { countOf, textOf } from '../values.ts';
import { countingWays } from './counting.ts';
import type { Step, Style } from './style.ts';

/**
 * Numbered pages. Where nothing says that they count from 1, page 1 is asked for second: going on to page 2 would
 * lose a page if they count from 0. Whatever page 1 repeats is left out, so the base never has to be decided.
 */
export const page: Style = {
  named: false,
  recognise: (clues) => countingWays('page', clues),

  guide({ parameter, first }, { input, inputs, stated }) {
    if (!parameter) return () => undefined;
    const target = inputFor(inputs, parameter);
    let number = countOf(valueIn(input, parameter));

    function to(next: number): Step {
      number = next;
      const mayRepeat = next === 1 && stated.first === undefined;
      const following = mayRepeat ? { input: withValue(input, target, 2) } : undefined;
      return { input: withValue(input, target, next), key: `page ${next}`, counts: true, mayRepeat, following };
    }

    return ({ pageNumber, items }) => {
      if (number !== undefined) return to(number + 1);
      const own = pageNumber === 0 || pageNumber === 1 ? pageNumber : undefined;
      const step = to((stated.first ?? own ?? first ?? 0) + 1);
      if (number !== 2) return step;
      const [length, head] = [items.length, textOf(items[0])];
      // Some servers take pages from 0 and show them from 1, or show 1 on every page.
      const isMisnumbered = (second: Page): boolean =>
        second.pageNumber === 3 || (second.pageNumber === 1 && textOf(second.items[0]) !== head);
      // Others have another page size once a page is named.
      const hasSkipped = (second: Page): boolean =>
        (own === 1 && isMisnumbered(second)) || (length > 0 && second.items.length > length);
      return { ...step, correct: (second) => (hasSkipped(second) ? { ...to(1), mayRepeat: true } : undefined) };
    };
  },
};
