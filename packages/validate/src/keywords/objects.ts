import { childPointer, isObject } from '@oas/core';
import type { Schema, SchemaObject } from '@oas/model';
import { unknownProperty } from '../messages.ts';
import { type Failure, failuresOf, gather, type Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';

const entriesOf = (value: unknown): [string, unknown][] => (isObject(value) ? Object.entries(value) : []);

/** The schemas that `properties`, `patternProperties` and `additionalProperties` apply to the property of this name. */
export function propertySchemas(schema: SchemaObject, name: string, { patterns }: View): Schema[] {
  const { properties = {}, patternProperties = {}, additionalProperties } = schema;
  const found = Object.hasOwn(properties, name) ? [properties[name] ?? true] : [];
  for (const [source, matched] of Object.entries(patternProperties)) {
    if (patterns.compile(source).test(name)) found.push(matched);
  }
  return found.length === 0 && additionalProperties !== undefined ? [additionalProperties] : found;
}

/** The rules of `required` and of the keywords that give properties their schemas. */
export function propertyRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  const { required, properties, patternProperties, additionalProperties } = schema;
  const rules = required ? [presence(required, hidden, 'is required')] : [];
  if (!properties && !patternProperties && additionalProperties === undefined) return rules;
  const holdsFor = ([name, child]: [string, unknown]): boolean =>
    propertySchemas(schema, name, view).every((each) => view.ruleFor(each).holds(child));
  const explainFor = ([name, child]: [string, unknown]): Failure[] =>
    propertySchemas(schema, name, view).flatMap((each) =>
      each === false && !Object.hasOwn(properties ?? {}, name)
        ? [unknownProperty(name, Object.keys(properties ?? {}))]
        : failuresOf(view.ruleFor(each), child, childPointer('', name)),
    );
  rules.push({
    holds: (value) => entriesOf(value).every(holdsFor),
    explain: (value) => gather(entriesOf(value), explainFor),
  });
  return rules;
}

/** The rules of `dependentRequired`, `dependentSchemas` and `propertyNames`. */
export function nameRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  const { dependentRequired = {}, dependentSchemas = {}, propertyNames } = schema;
  return [
    ...Object.entries(dependentRequired).map(([name, names]) =>
      whenPresent(name, presence(names, hidden, `is required together with ${JSON.stringify(name)}`)),
    ),
    ...Object.entries(dependentSchemas).map(([name, dependent]) => whenPresent(name, view.ruleFor(dependent, hidden))),
    ...(propertyNames === undefined ? [] : [eachName(view.ruleFor(propertyNames))]),
  ];
}

function presence(names: string[], hidden: Hidden, message: string): Rule {
  const missingFrom = (value: unknown): string[] =>
    isObject(value) ? names.filter((name) => !Object.hasOwn(value, name) && !hidden.has(name)) : [];
  return {
    holds: (value) => missingFrom(value).length === 0,
    explain: (value) => gather(missingFrom(value), (name) => [{ path: childPointer('', name), message }]),
  };
}

function whenPresent(name: string, dependent: Rule): Rule {
  return {
    holds: (value) => !isObject(value) || !Object.hasOwn(value, name) || dependent.holds(value),
    explain: (value) => dependent.explain(value),
  };
}

function eachName(nameRule: Rule): Rule {
  const explainName = ([name]: [string, unknown]): Failure[] =>
    failuresOf(nameRule, name).map(({ message }) => ({
      path: childPointer('', name),
      message: `has a name that ${message}`,
    }));
  return {
    holds: (value) => entriesOf(value).every(([name]) => nameRule.holds(name)),
    explain: (value) => gather(entriesOf(value), explainName),
  };
}
