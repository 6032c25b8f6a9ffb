import {
  conjuncts,
  type Definitions,
  type Direction,
  definitionAt,
  hiddenProperties,
  type Schema,
  type SchemaObject,
  SUBSCHEMA_KEYWORDS,
} from '@oas/model';
import type { Engine } from './ajv/engine.ts';
import { fusedWhenHot } from './ajv/fuse.ts';
import { isAnnotation } from './keywords/annotations.ts';
import { itemRules } from './keywords/arrays.ts';
import { binaryRule } from './keywords/binary.ts';
import { localRules } from './keywords/local.ts';
import { readingNumbers, wantsNumber } from './keywords/numeric-text.ts';
import { propertyRules } from './keywords/objects.ts';
import { withUnevaluated } from './keywords/unevaluated.ts';
import { DeferredRule, type Memory } from './memory.ts';
import type { PatternGuard } from './patterns/guard.ts';
import { ANYTHING, all, NOTHING, type Rule } from './rule.ts';

/** The properties of the object in hand that its direction never requires. */
export type Hidden = ReadonlySet<string>;

/** What the views of one validator share. */
export interface Workshop {
  definitions: Definitions;
  strict: boolean;
  memory: Memory;
  patterns: PatternGuard;
  engine: Engine;
  view(direction: Direction | undefined, text: boolean): View;
}

const NONE_HIDDEN: Hidden = new Set();
const DESCENDING = ['properties', 'additionalProperties', 'items'];
const COMBINING = new Set<string>([
  '$ref',
  ...Object.values(SUBSCHEMA_KEYWORDS)
    .flat()
    .filter((keyword) => !DESCENDING.includes(keyword)),
]);

/** Rules by schema, and by the hidden properties that they were compiled with. */
type Cache = WeakMap<SchemaObject, Map<string, Rule>>;

/** The rules of schemas for one direction, in or outside JSON. Each is compiled when a value first reaches it. */
export class View {
  readonly definitions: Definitions;
  readonly strict: boolean;
  readonly patterns: PatternGuard;
  readonly engine: Engine;
  readonly #workshop: Workshop;
  readonly #direction: Direction | undefined;
  readonly #text: boolean;
  readonly #wholes: Cache = new WeakMap();
  readonly #parts: Cache = new WeakMap();

  constructor(workshop: Workshop, direction: Direction | undefined, text: boolean) {
    this.definitions = workshop.definitions;
    this.strict = workshop.strict;
    this.patterns = workshop.patterns;
    this.engine = workshop.engine;
    this.#workshop = workshop;
    this.#direction = direction;
    this.#text = text;
  }

  /** The view that lets nothing extra pass. Under `not`, being lenient would refuse more. */
  get literal(): View {
    return this.#workshop.view(undefined, false);
  }

  /** Whether `oneOf` refuses an overlap. Under `not` and `if` it always does, or a sound value could be refused. */
  get exactOneOf(): boolean {
    return this.strict || this.#direction === undefined;
  }

  /** The view for `if`, where `required` asks whether a property is there. */
  get condition(): View {
    return this.#workshop.view(undefined, this.#text);
  }

  /** The rule of a schema. `hidden` comes from the schemas that apply it to the same value. */
  ruleFor(given: Schema, hidden = NONE_HIDDEN): Rule {
    if (typeof given === 'boolean') return given ? ANYTHING : NOTHING;
    return cached(this.#wholes, given, hidden, () => {
      const schema = this.#unalias(given);
      if (schema !== given) return this.ruleFor(schema, hidden);
      return new DeferredRule(this.#workshop.memory, () => this.#compileWhole(given, hidden));
    });
  }

  /** The schema behind any aliases, if it applies no other schema but to its properties and items. */
  asPlain(given: Schema): Schema | undefined {
    const schema = this.#unalias(given);
    if (typeof schema === 'boolean') return schema;
    const isPlain =
      !Object.keys(schema).some((keyword) => COMBINING.has(keyword)) &&
      schema.format !== 'binary' &&
      !(this.#text && wantsNumber(schema));
    return isPlain ? schema : undefined;
  }

  /** The properties that this view never requires of an object with this schema. */
  hiddenIn(schema: SchemaObject): Hidden {
    return this.#direction ? hiddenProperties(this.definitions, schema, this.#direction) : NONE_HIDDEN;
  }

  /** A schema that only refers to another shares that one's rule. */
  #unalias(given: Schema): Schema {
    let schema = given;
    const passed = new Set<Schema>();
    while (typeof schema === 'object' && schema.$ref !== undefined) {
      if (Object.keys(schema).some((keyword) => keyword !== '$ref' && !isAnnotation(keyword))) break;
      if (passed.has(schema)) return true;
      passed.add(schema);
      schema = definitionAt(this.definitions, schema.$ref) ?? true;
    }
    return schema;
  }

  /** `$ref` and `allOf` are flattened, so that a chain of any length takes no stack and each part is judged once. */
  #compileWhole(schema: SchemaObject, inherited: Hidden): Rule {
    const parts = conjuncts(this.definitions, schema);
    if (parts.some((part) => this.#extendsFalse(part))) return NOTHING;
    const own = this.hiddenIn(schema);
    const hidden = inherited.size === 0 ? own : new Set([...inherited, ...own]);
    const rules = parts.map((part) => this.#partRule(part, hidden)).filter((rule) => rule !== ANYTHING);
    const whole = parts.reduce((others, part) => withUnevaluated(others, part, this, hidden), all(rules));
    if (parts.some(({ format }) => format === 'binary')) return binaryRule(parts, whole);
    return this.#text && parts.some(wantsNumber) ? readingNumbers(whole) : whole;
  }

  #extendsFalse({ $ref, allOf = [] }: SchemaObject): boolean {
    return allOf.includes(false) || ($ref !== undefined && definitionAt(this.definitions, $ref) === false);
  }

  /** A parent that several schemas extend is compiled once, unless they hide properties that it asks about. */
  #partRule(part: SchemaObject, allHidden: Hidden): Rule {
    const passesOn = part.anyOf ?? part.oneOf ?? part.if ?? part.dependentSchemas ?? part.dependentRequired;
    const hidden = passesOn === undefined ? new Set(part.required?.filter((name) => allHidden.has(name))) : allHidden;
    return cached(this.#parts, part, hidden, () => {
      const own = [...this.engine.basicRules(part), ...localRules(part, this, hidden)];
      const children = [...propertyRules(part, this, hidden), ...itemRules(part, this)];
      return children.length === 0 ? all(own) : fusedWhenHot(all([...own, ...children]), part, this, hidden);
    });
  }
}

function cached(cache: Cache, schema: SchemaObject, hidden: Hidden, make: () => Rule): Rule {
  const key = hidden.size === 0 ? '' : JSON.stringify([...hidden].sort());
  const known = cache.get(schema)?.get(key);
  if (known) return known;
  const rule = make();
  cache.set(schema, (cache.get(schema) ?? new Map<string, Rule>()).set(key, rule));
  return rule;
}
