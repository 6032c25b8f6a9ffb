import { _, Ajv, type CodeKeywordDefinition, type ValidateFunction } from 'ajv';
import type { PatternGuard } from '../patterns/guard.ts';
import { gather, type Rule } from '../rule.ts';
import { failuresFrom } from './errors.ts';
import type { Plan } from './plan.ts';

/** `rule: R` calls one of our rules. Every reference is such a call, so ajv never resolves one. */
const RULE: CodeKeywordDefinition = {
  keyword: 'rule',
  code(cxt) {
    cxt.pass(_`${cxt.gen.scopeValue('obj', { ref: cxt.schema })}.holds(${cxt.data})`);
  },
};

/** `verdict: S` stops at the first fault and builds no error, which makes less code to compile and to run. */
const VERDICT: CodeKeywordDefinition = {
  keyword: 'verdict',
  code(cxt) {
    cxt.subschema({ keyword: 'verdict', allErrors: false, createErrors: false }, cxt.gen.name('valid'));
  },
};

/** Makes a function that compiles a plan with ajv. The code that explains is compiled only when a value fails. */
export function createEngine(patterns: PatternGuard): (plan: Plan) => Rule {
  let ajv: Ajv | undefined;
  const compile = (schema: object): ValidateFunction => {
    ajv ??= new Ajv({
      keywords: [RULE, VERDICT],
      code: { optimize: false, regExp: Object.assign((source: string) => patterns.compile(source), { code: '' }) },
      allErrors: true,
      verbose: true,
      messages: false,
      strict: false,
      meta: false,
      validateSchema: false,
      addUsedSchema: false,
    });
    return ajv.compile(schema);
  };

  return (plan) => {
    let explainer: ValidateFunction | undefined;
    return {
      holds: compile({ verdict: plan }),
      explain(value) {
        explainer ??= compile(plan);
        explainer(value);
        const errors = explainer.errors ?? [];
        // They hold parts of the value.
        explainer.errors = null;
        return gather(errors, (error) => failuresFrom(error, patterns));
      },
    };
  };
}
