import { childPointer, isObject, type SchemaObject } from '@oas/model';
import { missingProperty } from '../messages.ts';
import { type Failure, failuresOf, gather, type Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';

/** Whether every object seems to have this property, which is how ajv would see it. */
export const isInherited = (name: string): boolean => name in Object.prototype;

/** The rules of the object keywords in which ajv would take an inherited property for a present one. */
export function objectRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  const { required = [], dependentRequired = {}, dependentSchemas = {}, propertyNames } = schema;
  const demand = (names: string[], message?: string): Rule[] =>
    names.filter((name) => !hidden.has(name)).map((name) => presence(name, message));
  return [
    ...demand(required.filter(isInherited)),
    ...Object.entries(dependentRequired).flatMap(([name, names]) =>
      demand(names, `is required together with ${JSON.stringify(name)}`).map((each) => whenPresent(name, each)),
    ),
    ...Object.entries(dependentSchemas).map(([name, dependent]) => whenPresent(name, view.ruleFor(dependent, hidden))),
    ...(propertyNames === undefined ? [] : [eachName(view.ruleFor(propertyNames))]),
  ];
}

function presence(name: string, message?: string): Rule {
  return {
    holds: (value) => !isObject(value) || Object.hasOwn(value, name),
    explain: () => [missingProperty(name, message)],
  };
}

function whenPresent(name: string, dependent: Rule): Rule {
  return {
    holds: (value) => !isObject(value) || !Object.hasOwn(value, name) || dependent.holds(value),
    explain: (value) => dependent.explain(value),
  };
}

function eachName(nameRule: Rule): Rule {
  const namesOf = (value: unknown): string[] => (isObject(value) ? Object.keys(value) : []);
  const explainName = (name: string): Failure[] =>
    failuresOf(nameRule, name).map(({ message }) => ({
      path: childPointer('', name),
      message: `has a name that ${message}`,
    }));
  return {
    holds: (value) => namesOf(value).every((name) => nameRule.holds(name)),
    explain: (value) => gather(namesOf(value), explainName),
  };
}
