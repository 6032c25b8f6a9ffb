import type { Definitions, Direction, Schema } from '@oas/model';
import { Engine } from './ajv/engine.ts';
import { asSent, isPlain, Unsendable } from './as-sent.ts';
import { Memory } from './memory.ts';
import { PatternGuard } from './patterns/guard.ts';
import { failuresOf } from './rule.ts';
import type { CheckContext, Validator, ValidatorOptions, Violation } from './types.ts';
import { View, type Workshop } from './view.ts';

/** A validator for schemas whose `$ref`s point into these definitions. Nothing is compiled until it is used. */
export function createValidator(definitions: Definitions, { strict = false }: ValidatorOptions = {}): Validator {
  const memory = new Memory();
  const patterns = new PatternGuard();
  const views: Record<Direction | 'neither', View[]> = { request: [], response: [], neither: [] };
  const workshop: Workshop = {
    definitions,
    strict,
    memory,
    patterns,
    engine: new Engine(patterns),
    view(direction, text) {
      const known = views[direction ?? 'neither'];
      const view = known[Number(text)] ?? new View(workshop, direction, text);
      known[Number(text)] = view;
      return view;
    },
  };

  const forget = (): void => memory.clear();
  const attempt = <Result>(task: () => Result): Result | undefined => withinStack(() => patterns.settle(task, forget));

  const judge = (schema: Schema, given: unknown, { direction, text = false }: CheckContext): Violation[] => {
    const rule = workshop.view(direction, text).ruleFor(schema);
    // A response was parsed from bytes. Walking it for what only code can make would double the cost of a large one.
    const isParsed = direction === 'response' && isPlain(given);
    if (isParsed && attempt(() => rule.holds(given))) return [];
    const value = asSent(given);
    const violations = attempt(() => failuresOf(rule, value));
    return violations?.map(({ path, message }) => ({ path, message })) ?? [TOO_DEEP];
  };

  return {
    check(schema, value, context) {
      try {
        return judge(schema, value, context);
      } catch (error) {
        if (error instanceof Unsendable) return [{ path: error.path, message: error.message }];
        throw error;
      } finally {
        memory.clear();
        patterns.clear();
      }
    },
  };
}

const TOO_DEEP: Violation = { path: '', message: 'is nested too deeply to be checked' };

/** How much stack a level takes depends on the schema, so no limit on depth alone can rule an overflow out. */
function withinStack<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
