import { LOAD_LIMITS } from '../limits.ts';

/** What a query earns for each object or list that it reaches, and for each item of a list. */
const STEPS_PER_CONTAINER = 100;
const STEPS_PER_ITEM = 30;

/** Counts the work of one query, which may look at each part of a document a few dozen times. */
export interface Meter {
  /** Throws once the query is past the limit. */
  spend(steps: number): void;
  /** A view of the data on which each read costs a step. */
  watch(data: unknown): unknown;
}

/** Starts the meter of one query. `weight` is the cost of a read, and `refusal` is thrown at the limit. */
export type StartMeter = (weight: number, refusal: () => Error) => Meter;

/**
 * Makes meters that share one reserve, since `$..*..*..*` or a filter inside a filter can ask for billions of steps.
 * Steps are counted rather than timed, so an overlay applies on every machine or on none.
 */
export function createMeters(): StartMeter {
  let left: number = LOAD_LIMITS.overlaySteps;
  return (weight, refusal) => {
    left = Math.min(left, LOAD_LIMITS.overlaySteps);
    const views = new Map<object, object>();
    const spend = (steps: number): void => {
      left -= steps;
      if (left < 0) throw refusal();
    };
    const handler: ProxyHandler<object> = {
      get(target, key) {
        spend(weight);
        return watch(Reflect.get(target, key));
      },
      getOwnPropertyDescriptor(target, key) {
        spend(weight);
        return Reflect.getOwnPropertyDescriptor(target, key);
      },
      ownKeys(target) {
        spend(weight);
        return Reflect.ownKeys(target);
      },
    };

    function watch(value: unknown): unknown {
      if (typeof value !== 'object' || value === null) return value;
      let view = views.get(value);
      if (!view) {
        view = new Proxy(value, handler);
        views.set(value, view);
        left += STEPS_PER_CONTAINER + (Array.isArray(value) ? value.length * STEPS_PER_ITEM : 0);
      }
      return view;
    }
    return { spend, watch };
  };
}
