import type { ErrorObject } from 'ajv';
import { clip, counted, missingProperty, unknownProperty, wrongType } from '../messages.ts';
import type { PatternGuard } from '../patterns/guard.ts';
import { below, type Failure } from '../rule.ts';
import type { Plan } from './plan.ts';

const LIMITS: Record<string, (limit: unknown) => string> = {
  minLength: (limit) => `must have at least ${counted(limit, 'character')}`,
  maxLength: (limit) => `must have at most ${counted(limit, 'character')}`,
  minItems: (limit) => `must have at least ${counted(limit, 'item')}`,
  maxItems: (limit) => `must have at most ${counted(limit, 'item')}`,
  additionalItems: (limit) => `must have at most ${counted(limit, 'item')}`,
  minProperties: (limit) => `must have at least ${counted(limit, 'property', 'properties')}`,
  maxProperties: (limit) => `must have at most ${counted(limit, 'property', 'properties')}`,
};

/** An error of ajv in our own words. That of a rule is replaced by what the rule has to say. */
export function failuresFrom(error: ErrorObject, patterns: PatternGuard): Failure[] {
  return below(error.instancePath, describe(error, patterns));
}

function describe(error: ErrorObject, patterns: PatternGuard): Failure[] {
  const { keyword, params, data } = error;
  const { rule, type = [], properties = {} }: Plan & Record<string, unknown> = error.parentSchema ?? {};
  const say = (message: string): Failure[] => [{ path: '', message }];
  switch (keyword) {
    case 'rule':
      return rule?.explain(data) ?? [];
    case 'type':
      return [wrongType(type)];
    case 'required':
      return [missingProperty(params.missingProperty)];
    case 'additionalProperties':
      return [unknownProperty(params.additionalProperty, Object.keys(properties))];
    case 'pattern':
      return say(`${patterns.timedOut ? 'takes too long to match' : 'must match'} the pattern ${clip(params.pattern)}`);
    case 'not':
      return say('must not fit the schema under "not"');
    // It only repeats that `then` or `else` failed.
    case 'if':
      return [];
    default:
      return say(LIMITS[keyword]?.(params.limit) ?? 'is not allowed');
  }
}
