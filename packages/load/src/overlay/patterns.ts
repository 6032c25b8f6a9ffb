// RFC 9535 sections 2.4.6 and 2.4.7, on an engine that never backtracks: in JavaScript's, `(a+)+b` may not end.
import { check as isIRegexp } from 'iregexp-check';
import { type FilterFunction, FunctionExpressionType } from 'json-p3';
import { RE2JS } from 're2js';
import type { Meter } from './meter.ts';

/** A character of a pattern is dear, because `a{999}` compiles to 999 instructions. */
const STEPS_PER_PATTERN_CHARACTER = 100;
/** A match runs, at worst, each instruction for each character of the text. */
const INSTRUCTIONS_PER_STEP = 32;

/** The functions `match` and `search` of a filter, with their work counted. */
export function patternFunctions({ spend }: Meter): Record<'match' | 'search', FilterFunction> {
  const compiled = new Map<string, RE2JS | undefined>();

  function compile(pattern: string): RE2JS | undefined {
    if (!compiled.has(pattern)) {
      spend(pattern.length * STEPS_PER_PATTERN_CHARACTER);
      compiled.set(pattern, isIRegexp(pattern) ? RE2JS.compile(withIRegexpDots(pattern)) : undefined);
    }
    return compiled.get(pattern);
  }

  const filterFunction = (method: 'testExact' | 'test'): FilterFunction => ({
    argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
    returnType: FunctionExpressionType.LogicalType,
    call(text, pattern) {
      if (typeof text !== 'string' || typeof pattern !== 'string') return false;
      const program = compile(pattern);
      if (!program) return false;
      spend((text.length * program.programSize()) / INSTRUCTIONS_PER_STEP);
      return program[method](text);
    },
  });
  return { match: filterFunction('testExact'), search: filterFunction('test') };
}

/** Outside a class, a dot matches neither kind of line end (RFC 9485 section 5.3). */
const withIRegexpDots = (pattern: string): string =>
  pattern.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./gs, (token) => (token === '.' ? '[^\\n\\r]' : token));
