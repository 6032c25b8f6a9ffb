import { pointerKeys } from '@oas/core';
import { componentName, type SchemaSource } from './source.ts';

const UNSAFE = /[/~%#\s]+/g;

/** Steps of a pointer that say nothing about what stands there. */
const STRUCTURAL = new Set([
  ...['components', 'schemas', 'paths', 'webhooks', 'content', 'schema', 'parameters', 'requestBodies'],
  ...['properties', '$defs', 'definitions', 'allOf', 'anyOf', 'oneOf'],
]);

const WORDS = new Map([
  ['items', 'item'],
  ['responses', 'response'],
  ['requestBody', 'request'],
  ['additionalProperties', 'value'],
]);

/** Hands out the names of definitions, each once. A component's own name is kept for it alone. */
export class DefinitionNames {
  readonly #source: SchemaSource;
  readonly #given = new Set<string>();
  readonly #lastSuffix = new Map<string, number>();

  constructor(source: SchemaSource) {
    this.#source = source;
  }

  /** A name for the schema at this pointer. `variant` sets a special use apart from the plain one. */
  forPointer(pointer: string, variant = ''): string {
    const component = componentName(pointer);
    const wanted = component === undefined ? this.#describe(pointer) : component.replace(UNSAFE, '_');
    if (wanted && wanted === component && !variant) return wanted;
    return this.fresh((wanted || 'Schema') + variant);
  }

  /** What a dynamic binding adds to a name: the schema that the anchor stands for, or the one that declares it. */
  forBinding(pointer: string): string {
    const target = this.#source.referent(this.#source.at(pointer))?.pointer ?? pointer;
    return `Of${pascalCase(
      pointerKeys(target)
        .filter((key) => !STRUCTURAL.has(key))
        .slice(0, 1),
    )}`;
  }

  /** This name, numbered if it is taken. */
  fresh(wanted: string): string {
    let name = wanted;
    let suffix = this.#lastSuffix.get(wanted) ?? 1;
    while (this.#given.has(name) || Object.hasOwn(this.#source.components, name)) name = `${wanted}${++suffix}`;
    this.#lastSuffix.set(wanted, suffix);
    this.#given.add(name);
    return name;
  }

  #describe(pointer: string): string {
    const keys = pointerKeys(pointer);
    const steps = keys.flatMap((key, index) => {
      const parent = keys[index - 1];
      if (parent === 'properties') return key;
      if (parent === 'parameters' && /^\d+$/.test(key)) return this.#parameterName(pointer, index) ?? key;
      return STRUCTURAL.has(key) || parent === 'content' ? [] : (WORDS.get(key) ?? key);
    });
    return pascalCase(steps);
  }

  #parameterName(pointer: string, index: number): string | undefined {
    const name = this.#source.at(`${pointer.split('/', index + 2).join('/')}/name`);
    return typeof name === 'string' ? name : undefined;
  }
}

function pascalCase(steps: string[]): string {
  const words = steps.flatMap((step) => step.match(/[\p{L}\p{N}]+/gu) ?? []);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
