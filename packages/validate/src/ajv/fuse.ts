import type { Schema, SchemaObject } from '@oas/model';
import { localRules } from '../keywords/local.ts';
import { all, type Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';
import { basicsOf, type Plan } from './engine.ts';
import { shortcutFor } from './shortcut.ts';

/** Compiling a container takes about a millisecond, which is what this many walks of it take. */
const USES_BEFORE_FUSING = 50;

/** ajv nests the code for each property in that of the one before, so a wider object could overflow the stack. */
const MAX_PROPERTIES = 300;

/** How many properties and items of the containers inside one are fused with it. The others are calls. */
const MAX_NESTED = 48;

/**
 * Has ajv fuse an object or array schema, and the plain values in it, into one function once it is in regular use.
 * That is many times faster than `walked`, but would be wasted on the many schemas that are used once.
 */
export function fusedWhenHot(walked: Rule, schema: SchemaObject, view: View, hidden: Hidden): Rule {
  let uses = 0;
  const rule: Rule = {
    holds(value) {
      if (++uses === USES_BEFORE_FUSING) {
        rule.holds = canFuse(schema) ? view.engine.verdict(planOf(schema, view, hidden)) : walked.holds;
      }
      return walked.holds(value);
    },
    explain: walked.explain,
  };
  return rule;
}

/** ajv would take an inherited property, such as `constructor`, for one that is present. */
function canFuse({ properties = {}, required = [], patternProperties, prefixItems }: SchemaObject): boolean {
  const names = Object.keys(properties);
  const hasInheritedName = [...names, ...required].some((name) => name in Object.prototype);
  return !patternProperties && !prefixItems && !hasInheritedName && names.length <= MAX_PROPERTIES;
}

function planOf(schema: SchemaObject, view: View, hidden: Hidden, room = { left: MAX_NESTED }): Plan {
  const { required, properties, additionalProperties, items } = schema;
  const childPlan = (child: Schema): Plan | boolean => {
    const plain = view.asPlain(child);
    if (typeof plain === 'boolean') return plain;
    const shortcut = plain && shortcutFor(plain, view.strict);
    if (!plain || shortcut || sizeOf(plain) > room.left || !canFuse(plain))
      return { rule: view.ruleFor(child), shortcut };
    room.left -= sizeOf(plain);
    return planOf(plain, view, view.hiddenIn(plain), room);
  };

  const plan: Plan = basicsOf(schema);
  const rules = localRules(schema, view, hidden);
  if (rules.length > 0) plan.rule = all(rules);
  if (required) plan.required = required.filter((name) => !hidden.has(name));
  if (properties) {
    plan.properties = Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, childPlan(child)]));
  }
  if (additionalProperties !== undefined) plan.additionalProperties = childPlan(additionalProperties);
  if (items !== undefined) plan.items = childPlan(items);
  return plan;
}

/** How many schemas stand directly in this one. */
function sizeOf({ properties = {}, additionalProperties, items }: SchemaObject): number {
  return Object.keys(properties).length + Number(additionalProperties !== undefined) + Number(items !== undefined);
}
