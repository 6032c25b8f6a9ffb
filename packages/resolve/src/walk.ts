import { isObject, type JsonObject } from '@oas/core';
import { fieldRule, type Rule } from './grammar.ts';
import { checkLimit } from './limits.ts';

/** Sees one object. `path` leads to it from the start of the walk, and is reused: copy it to keep it. */
export type Visitor = (node: JsonObject, rule: Rule, path: readonly (string | number)[]) => void;

/** Visits every object that the grammar reaches, parents first. `depth` is the nesting above `root`. */
export function walk(root: unknown, rootRule: Rule, visit: Visitor, depth = 0): void {
  const path: (string | number)[] = [];

  function descend(key: string | number, value: unknown, rule: Rule): void {
    checkLimit('nesting', depth + path.push(key));
    enter(value, rule);
    path.pop();
  }

  function enter(value: unknown, rule: Rule): void {
    if (isObject(value)) {
      visit(value, rule, path);
      for (const key in value) {
        const child = value[key];
        const childRule = typeof child === 'object' && fieldRule(rule, key);
        if (childRule) descend(key, child, childRule);
      }
    } else if (rule.items && Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) descend(index, value[index], rule.items);
    }
  }

  enter(root, rootRule);
}
