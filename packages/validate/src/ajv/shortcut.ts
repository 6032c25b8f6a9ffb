import type { SchemaObject } from '@oas/model';
import { _, type Code, type Name } from 'ajv';
import { isAnnotation } from '../keywords/annotations.ts';

/** A test, in line, that most values which fit a schema pass and no other does. The rest go to the schema's rule. */
export type Shortcut = (data: Name) => Code;

const UNDERSTOOD = new Set(['type', 'enum', 'minimum', 'maximum', 'minLength', 'maxLength']);

/** A longer list is searched faster by its rule. */
const MAX_MEMBERS = 8;

/** The shortcut for a string or a number, which spares a call, or counting the characters of a text. */
export function shortcutFor(schema: SchemaObject, strict: boolean): Shortcut | undefined {
  const isUnderstood = (keyword: string): boolean =>
    UNDERSTOOD.has(keyword) || isAnnotation(keyword) || (keyword === 'format' && !strict);
  if (!Object.keys(schema).every(isUnderstood)) return undefined;
  const types = [schema.type].flat();
  if (types.includes('string')) return textShortcut(schema);
  if (schema.enum) return undefined;
  if (types.includes('number')) return numberShortcut(schema, (data) => _`typeof ${data} == "number"`);
  return types.includes('integer') ? numberShortcut(schema, (data) => _`Number.isInteger(${data})`) : undefined;
}

function textShortcut({ enum: members, minLength, maxLength }: SchemaObject): Shortcut | undefined {
  if (minLength === undefined && maxLength === undefined) {
    const words = members?.filter((member) => typeof member === 'string') ?? [];
    if (words.length === 0 || words.length > MAX_MEMBERS) return undefined;
    return (data) => words.map((word) => _`${data} === ${word}`).reduce((either, or) => _`${either} || ${or}`);
  }
  if (members) return undefined;
  // A character takes one or two of the units that `length` counts.
  const least = 2 * (minLength ?? 0) - 1;
  const most = maxLength ?? Number.MAX_SAFE_INTEGER;
  return (data) => _`typeof ${data} == "string" && ${data}.length >= ${least} && ${data}.length <= ${most}`;
}

/** Beyond 2^53 a double is not the number that it spells, so those are left to the rule. */
function numberShortcut({ minimum, maximum }: SchemaObject, hasType: Shortcut): Shortcut {
  const least = Math.max(minimum ?? Number.MIN_SAFE_INTEGER, Number.MIN_SAFE_INTEGER);
  const most = Math.min(maximum ?? Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return (data) => _`${hasType(data)} && ${data} >= ${least} && ${data} <= ${most}`;
}
