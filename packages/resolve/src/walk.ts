import { isObject, type JsonObject } from '@oas/core';
import { fieldGrammar, type Grammar } from './grammar.ts';
import { checkLimit } from './limits.ts';

/** Sees one object. `path` leads to it from the start of the walk, and is reused: copy it to keep it. */
export type Visitor = (node: JsonObject, grammar: Grammar, path: readonly (string | number)[]) => void;

/** Visits every object that the grammar reaches, parents first. `depth` is the nesting above `root`. */
export function walk(root: unknown, rootGrammar: Grammar, visit: Visitor, depth = 0): void {
  const path: (string | number)[] = [];

  function descend(key: string | number, value: unknown, grammar: Grammar): void {
    checkLimit('nesting', depth + path.push(key));
    enter(value, grammar);
    path.pop();
  }

  function enter(value: unknown, grammar: Grammar): void {
    if (isObject(value)) {
      visit(value, grammar, path);
      for (const key in value) {
        const child = value[key];
        const childGrammar = typeof child === 'object' && fieldGrammar(grammar, key);
        if (childGrammar) descend(key, child, childGrammar);
      }
    } else if (grammar.items && Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) descend(index, value[index], grammar.items);
    }
  }

  enter(root, rootGrammar);
}
