import type { SchemaObject } from '@oas/model';
import { _, Ajv, type CodeKeywordDefinition, type ErrorObject, type ValidateFunction } from 'ajv';
import { hasNumericType } from '../keywords/numbers.ts';
import { clip, counted, wrongType } from '../messages.ts';
import type { PatternGuard } from '../patterns/guard.ts';
import type { Failure, Rule } from '../rule.ts';
import type { Shortcut } from './shortcut.ts';

const SIZES = {
  minLength: ['least', 'character', 'characters'],
  maxLength: ['most', 'character', 'characters'],
  minItems: ['least', 'item', 'items'],
  maxItems: ['most', 'item', 'items'],
  minProperties: ['least', 'property', 'properties'],
  maxProperties: ['most', 'property', 'properties'],
} as const;

const SIZE_KEYWORDS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'] as const;

/** The keywords that hold no schema and that ajv judges rightly. */
export type Basics = Pick<SchemaObject, 'type' | 'pattern' | keyof typeof SIZES> & { noExactNumber?: true };

/** A schema as ajv is given it, with no reference. What ajv cannot judge, or is not fused in, is a call to `rule`. */
export interface Plan extends Basics {
  required?: string[];
  properties?: Record<string, Plan | boolean>;
  additionalProperties?: Plan | boolean;
  items?: Plan | boolean;
  rule?: Rule;
  /** A value that passes this is spared `rule`. */
  shortcut?: Shortcut;
}

const RULE: CodeKeywordDefinition = {
  keyword: 'rule',
  code(cxt) {
    const shortcut: Plan['shortcut'] = cxt.parentSchema.shortcut;
    const holds = _`${cxt.gen.scopeValue('obj', { ref: cxt.schema })}.holds(${cxt.data})`;
    cxt.pass(shortcut ? _`(${shortcut(cxt.data)}) || ${holds}` : holds);
  },
};

/** `verdict: S` is `S` without error objects, which makes less code to compile and to run. */
const VERDICT: CodeKeywordDefinition = {
  keyword: 'verdict',
  code(cxt) {
    cxt.subschema({ keyword: 'verdict', createErrors: false }, cxt.gen.name('valid'));
  },
};

/** ajv takes an `ExactNumber` for an object. */
const NO_EXACT_NUMBER: CodeKeywordDefinition = {
  keyword: 'noExactNumber',
  code: (cxt) => cxt.fail(_`${cxt.data} instanceof Number`),
};

/** The basic keywords of a schema. A numeric `type` is not among them, since ajv knows no bigint. */
export function basicsOf(schema: SchemaObject): Basics {
  const basics: Basics = {};
  if (schema.type !== undefined && !hasNumericType(schema)) basics.type = schema.type;
  if (basics.type?.includes('object')) basics.noExactNumber = true;
  if (schema.pattern !== undefined) basics.pattern = schema.pattern;
  for (const keyword of SIZE_KEYWORDS) if (schema[keyword] !== undefined) basics[keyword] = schema[keyword];
  return basics;
}

/** Compiles with ajv, which is set up on first use. */
export class Engine {
  readonly #patterns: PatternGuard;
  readonly #basicRules = new Map<string, Rule[]>([['{}', []]]);
  #ajv: Ajv | undefined;

  constructor(patterns: PatternGuard) {
    this.#patterns = patterns;
  }

  /** The rule of a schema's basic keywords, if it has any. A whole API has few distinct sets of them. */
  basicRules(schema: SchemaObject): Rule[] {
    const basics = basicsOf(schema);
    const key = JSON.stringify(basics);
    const rules = this.#basicRules.get(key) ?? [this.#basicRule(basics)];
    this.#basicRules.set(key, rules);
    return rules;
  }

  /** A function that only says whether a value fits the plan. */
  verdict(plan: Plan): Rule['holds'] {
    return this.#compile({ verdict: plan });
  }

  #basicRule(basics: Basics): Rule {
    const validate = this.#compile(basics);
    return {
      holds: validate,
      explain: (value) =>
        validate(value) ? [] : (validate.errors ?? []).map((error) => this.#describe(error, basics)),
    };
  }

  #describe({ keyword }: ErrorObject, basics: Basics): Failure {
    if (keyword === 'type' || keyword === 'noExactNumber') return wrongType(basics.type ?? []);
    const size = SIZE_KEYWORDS.find((name) => name === keyword);
    if (size) {
      const [end, one, many] = SIZES[size];
      return { path: '', message: `must have at ${end} ${counted(basics[size] ?? 0, one, many)}` };
    }
    const verb = this.#patterns.timedOut ? 'takes too long to match' : 'must match';
    return { path: '', message: `${verb} the pattern ${clip(basics.pattern ?? '')}` };
  }

  #compile(schema: object): ValidateFunction {
    const regExp = Object.assign((source: string) => this.#patterns.compile(source), { code: '' });
    this.#ajv ??= new Ajv({
      keywords: [RULE, VERDICT, NO_EXACT_NUMBER],
      code: { optimize: false, regExp },
      messages: false,
      strict: false,
      meta: false,
      validateSchema: false,
    });
    return this.#ajv.compile(schema);
  }
}
