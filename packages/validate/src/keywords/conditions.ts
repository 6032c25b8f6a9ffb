import type { SchemaObject } from '@oas/model';
import { type Rule, rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';

/** The rules of `not`, and of `if` with `then` and `else`. */
export function conditionRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  const rules: Rule[] = [];
  if (schema.not !== undefined) {
    const banned = view.literal.ruleFor(schema.not);
    rules.push(rule((value) => !banned.holds(value), 'must not fit the schema under "not"'));
  }
  if (schema.if !== undefined) {
    const condition = view.condition.ruleFor(schema.if);
    const [met, unmet] = [view.ruleFor(schema.then ?? true, hidden), view.ruleFor(schema.else ?? true, hidden)];
    const chosen = (value: unknown): Rule => (condition.holds(value) ? met : unmet);
    rules.push({ holds: (value) => chosen(value).holds(value), explain: (value) => chosen(value).explain(value) });
  }
  return rules;
}
