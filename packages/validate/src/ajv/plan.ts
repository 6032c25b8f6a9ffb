import { type Schema, type SchemaObject, setOwn } from '@oas/model';
import { containsRules } from '../keywords/contains.ts';
import { equalityRules } from '../keywords/equality.ts';
import { formatRules } from '../keywords/formats.ts';
import { hasNumericType, numberRules } from '../keywords/numbers.ts';
import { isInherited, objectRules } from '../keywords/objects.ts';
import { unionRules } from '../keywords/unions.ts';
import { all, type Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';

const LIMITS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'] as const;

/** ajv nests the code for each property in that of the one before, so a wide object would overflow the stack. */
const PROPERTIES_PER_PLAN = 200;

/** One level of a schema as ajv is given it: the keywords that it gets right, in draft-07 spelling, and a rule. */
export interface Plan extends Pick<SchemaObject, 'type' | 'pattern' | 'required' | (typeof LIMITS)[number]> {
  properties?: Record<string, Plan | boolean>;
  patternProperties?: Record<string, Plan | boolean>;
  additionalProperties?: Plan | boolean;
  items?: Plan | boolean | (Plan | boolean)[];
  additionalItems?: Plan | boolean;
  not?: Plan;
  if?: Plan;
  then?: Plan;
  else?: Plan;
  rule?: Rule;
}

/** The plan of a schema's own keywords. Its `$ref`, `allOf` and `unevaluated*` are left to the view. */
export function planOf(schema: SchemaObject, view: View, hidden: Hidden): Plan {
  const plan: Plan = {};
  if (schema.type !== undefined && !hasNumericType(schema)) plan.type = schema.type;
  if (schema.pattern !== undefined) plan.pattern = schema.pattern;
  for (const keyword of LIMITS) if (schema[keyword] !== undefined) plan[keyword] = schema[keyword];
  if (schema.required) plan.required = schema.required.filter((name) => !hidden.has(name) && !isInherited(name));
  planItems(plan, schema, view);
  planConditions(plan, schema, view, hidden);
  const rules = [
    ...numberRules(schema),
    ...equalityRules(schema),
    ...(view.strict ? formatRules(schema, view) : []),
    ...containsRules(schema, view),
    ...planProperties(plan, schema, view),
    ...objectRules(schema, view, hidden),
    ...unionRules(schema, view, hidden),
  ];
  if (rules.length > 0) plan.rule = all(rules);
  return plan;
}

function planItems(plan: Plan, { prefixItems, items }: SchemaObject, view: View): void {
  if (prefixItems) plan.items = prefixItems.map((item) => view.planFor(item));
  if (items !== undefined) plan[prefixItems ? 'additionalItems' : 'items'] = view.planFor(items);
}

function planConditions(plan: Plan, schema: SchemaObject, view: View, hidden: Hidden): void {
  if (schema.not !== undefined) plan.not = { rule: view.literal.ruleFor(schema.not) };
  if (schema.if === undefined) return;
  plan.if = { rule: view.condition.ruleFor(schema.if) };
  for (const keyword of ['then', 'else'] as const)
    plan[keyword] = { rule: view.ruleFor(schema[keyword] ?? true, hidden) };
}

/** Returns rules for the properties that do not fit in one plan. */
function planProperties(plan: Plan, schema: SchemaObject, view: View): Rule[] {
  const { properties, patternProperties, additionalProperties } = schema;
  if (additionalProperties !== undefined) plan.additionalProperties = view.planFor(additionalProperties);
  const addPattern = (source: string, child: Schema): void => {
    plan.patternProperties ??= {};
    plan.patternProperties[source] = view.planFor(child);
  };
  // The group keeps a pattern from being the key `__proto__`, which ajv skips.
  for (const [source, child] of Object.entries(patternProperties ?? {})) addPattern(`(?:${source})`, child);
  if (!properties) return [];

  const overflow: Record<string, Schema>[] = [];
  plan.properties = {};
  for (const [index, [name, child]] of Object.entries(properties).entries()) {
    // Patterns are matched against own keys only.
    if (isInherited(name)) addPattern(`^${name}$`, child);
    else if (index < PROPERTIES_PER_PLAN) plan.properties[name] = view.planFor(child);
    else {
      plan.properties[name] = true;
      const place = Math.floor(index / PROPERTIES_PER_PLAN) - 1;
      overflow[place] ??= {};
      setOwn(overflow[place], name, child);
    }
  }
  return overflow.map((chunk) => view.ruleFor({ properties: chunk }));
}
