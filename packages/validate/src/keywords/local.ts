import type { SchemaObject } from '@oas/model';
import type { Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';
import { containsRules } from './arrays.ts';
import { conditionRules } from './conditions.ts';
import { equalityRules } from './equality.ts';
import { formatRules } from './formats.ts';
import { numberRules } from './numbers.ts';
import { nameRules } from './objects.ts';
import { unionRules } from './unions.ts';

/** The rules of those keywords of a schema that are never left to ajv. */
export function localRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  return [
    ...numberRules(schema),
    ...equalityRules(schema),
    ...(view.strict ? formatRules(schema, view) : []),
    ...containsRules(schema, view),
    ...nameRules(schema, view, hidden),
    ...conditionRules(schema, view, hidden),
    ...unionRules(schema, view, hidden),
  ];
}
