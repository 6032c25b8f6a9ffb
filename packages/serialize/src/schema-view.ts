// Schema Object, Parsing and Serializing: formats other than JSON must inspect the schema.
import { parseJson } from './json/parse.ts';
import type { MediaTypeObject, Resolve, Schema, SchemaObject } from './openapi.ts';
import { lookUp } from './references.ts';
import { own } from './values.ts';

const NUMBER = /^([+-]?)(\d*)(\.\d*)?(e[+-]?\d+)?$/i;
const BOOLEANS: Record<string, boolean> = { true: true, false: false, 1: true, 0: false };

/** All that the schemas of one value say about it, through references and composition. */
export class SchemaView {
  /** The schemas that surely apply, through `$ref` and `allOf`, nearest first. */
  readonly certain: SchemaObject[];
  /** Those that may apply, through `anyOf` and `oneOf`. */
  readonly possible: SchemaObject[];
  /** The JSON types that the value may have; empty when the schemas do not say. */
  readonly types: ReadonlySet<string>;
  readonly resolve: Resolve | undefined;
  readonly #children = new Map<string | number | undefined, SchemaView>();
  #names: Set<string> | undefined;

  constructor(schemas: readonly (Schema | undefined)[], resolve: Resolve | undefined) {
    const reached = new Set<SchemaObject>();
    const add = (schema: Schema | undefined): void => {
      if (typeof schema !== 'object' || reached.has(schema)) return;
      reached.add(schema);
      if (schema.$ref !== undefined) add(lookUp<Schema>(schema.$ref, resolve));
      schema.allOf?.forEach(add);
    };
    schemas.forEach(add);
    this.certain = [...reached];
    for (const schema of reached) branchesOf(schema).forEach(add);
    this.possible = [...reached].slice(this.certain.length);
    this.resolve = resolve;

    const [nearest, ...others] = this.certain.map(typesOf).filter((types) => types.length > 0);
    const common = nearest?.filter((type) => others.every((types) => types.includes(type)));
    this.types = new Set(common?.length ? common : (nearest ?? this.possible.flatMap(typesOf)));
  }

  /** The view of a media type's whole content, where `itemSchema` describes the items of an array. */
  static of(media: MediaTypeObject, resolve: Resolve | undefined): SchemaView {
    const { schema, itemSchema } = media;
    return new SchemaView([schema, itemSchema !== undefined && { type: 'array', items: itemSchema }], resolve);
  }

  get #all(): SchemaObject[] {
    return [...this.certain, ...this.possible];
  }

  /** The value of a keyword in the nearest schema that has it. */
  find<Keyword extends keyof SchemaObject>(keyword: Keyword): SchemaObject[Keyword] | undefined {
    return this.#all.find((schema) => schema[keyword] !== undefined)?.[keyword];
  }

  /** Whether the value, unless it is `null`, must have this type. */
  is(type: string): boolean {
    return this.types.has(type) && this.types.size === (this.types.has('null') ? 2 : 1);
  }

  /** Whether a string can only stand for raw bytes. */
  get isBinary(): boolean {
    const isRaw = (schema: SchemaObject): boolean => schema.format === 'binary';
    const isText = (schema: SchemaObject): boolean => typesOf(schema).includes('string') && !isRaw(schema);
    return this.certain.some(isRaw) || (this.possible.some(isRaw) && !this.possible.some(isText));
  }

  /** How a string holds encoded bytes, if it does. */
  get contentEncoding(): string | undefined {
    return this.find('contentEncoding') ?? (this.find('format') === 'byte' ? 'base64' : undefined);
  }

  /** The declared property names, in order. */
  get names(): ReadonlySet<string> {
    this.#names ??= new Set(this.#all.flatMap((schema) => Object.keys(schema.properties ?? {})));
    return this.#names;
  }

  /** Whether every valid object has this property. */
  requires(name: string): boolean {
    return this.certain.some((schema) => Array.isArray(schema.required) && schema.required.includes(name));
  }

  /** The view of one property. */
  property(name: string): SchemaView {
    if (this.names.has(name)) return this.#child(name, (schema) => own(schema.properties, name));
    // A document's patterns may backtrack without end, so they are not run: each of them may apply.
    return this.#child(undefined, ({ patternProperties, additionalProperties = false }) =>
      patternProperties ? { anyOf: [...Object.values(patternProperties), additionalProperties] } : additionalProperties,
    );
  }

  /** How many items have a schema for their position. */
  get prefixLength(): number {
    return this.find('prefixItems')?.length ?? 0;
  }

  /** The view of one item. */
  item(index: number): SchemaView {
    return this.#child(Math.min(index, this.prefixLength), (schema) => schema.prefixItems?.[index] ?? schema.items);
  }

  /** Text as the number, boolean or `null` that the schema asks for. Text that is none of them stays as it is. */
  fromText(text: string): unknown {
    if (this.types.size === 0 || this.types.has('string')) return text;
    const word = text.trim();
    if (word === '' && this.types.has('null')) return null;
    const number = this.types.has('number') || this.types.has('integer') ? numberOf(word) : undefined;
    return number ?? (this.types.has('boolean') ? own(BOOLEANS, word) : undefined) ?? text;
  }

  #child(key: string | number | undefined, pick: (schema: SchemaObject) => Schema | undefined): SchemaView {
    let child = this.#children.get(key);
    if (!child) {
      const possible = this.possible.flatMap((schema) => pick(schema) || []);
      const alternatives = possible.length > 1 ? { anyOf: possible } : possible[0];
      child = new SchemaView([...this.certain.map(pick), alternatives], this.resolve);
      this.#children.set(key, child);
    }
    return child;
  }
}

/** The branches of `anyOf` and `oneOf`. */
export const branchesOf = (schema: SchemaObject): Schema[] => [...(schema.anyOf ?? []), ...(schema.oneOf ?? [])];

/** The JSON type of a value. */
export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value === 'bigint') return 'number';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** Documents often leave out `type` where other keywords make the intent plain. */
function typesOf(schema: SchemaObject): string[] {
  if (schema.type) return [schema.type, schema.nullable ? 'null' : []].flat();
  if (schema.properties) return ['object'];
  if (schema.items || schema.prefixItems) return ['array'];
  return schema.const === undefined ? (schema.enum ?? []).map(typeOf) : [typeOf(schema.const)];
}

function numberOf(word: string): unknown {
  const [, sign, whole, fraction, exponent] = NUMBER.exec(word) ?? [];
  const number = Number(word);
  if (whole === undefined || word === '' || !Number.isFinite(number)) return undefined;
  if (fraction || exponent || Number.isSafeInteger(number)) return number;
  return parseJson((sign === '-' ? sign : '') + whole.replace(/^0+/, ''));
}
