import { type Assertion, type Hidden, listedTypes, type Schema, type SchemaObject } from '@oas/model';
import { itemsCheck, propertiesCheck, requiredCheck, typeCheck } from '@oas/model/keywords';
import { _, Ajv, type CodeKeywordDefinition } from 'ajv';
import { wantsNumber } from './numeric-text.ts';
import type { Accelerator, OpenCompiler } from './types.ts';

/** Compiling a container takes about a millisecond, which is what this many walks of it take. */
const USES_BEFORE_FUSING = 50;

/** ajv nests the code for each property in that of the one before, so a wider object could overflow the stack. */
const MAX_PROPERTIES = 300;

/** How many properties and items of the containers inside one are fused with it. The others are calls. */
const MAX_NESTED = 48;

/** A schema as ajv is given it: the structure of a value. All else is calls to our own `assertions`. */
interface Structure extends Pick<SchemaObject, 'type' | 'required'> {
  noExactNumber?: true;
  properties?: Record<string, Structure | boolean>;
  additionalProperties?: Structure | boolean;
  items?: Structure | boolean;
  assertions?: Assertion[];
}

const AJV_KEYWORDS: CodeKeywordDefinition[] = [
  {
    keyword: 'assertions',
    // Each has a call of its own, which the engine can then inline.
    code(cxt) {
      for (const ref of cxt.schema) cxt.pass(_`${cxt.gen.scopeValue('obj', { ref })}.holds(${cxt.data})`);
    },
  },
  // `verdict: S` is `S` without error objects, which makes less code to compile and to run.
  {
    keyword: 'verdict',
    code: (cxt) => void cxt.subschema({ keyword: 'verdict', createErrors: false }, cxt.gen.name('valid')),
  },
  // ajv takes an `ExactNumber` for an object.
  { keyword: 'noExactNumber', code: (cxt) => cxt.fail(_`${cxt.data} instanceof Number`) },
];

/** ajv keeps all that it has compiled, so each is let go with its compiler. */
const instances = new WeakMap<OpenCompiler, Ajv>();

/** A Content Security Policy reports every attempt to make code from text, so one refusal is final. */
let mayCompile = true;

/**
 * Has ajv fuse an object or array schema, and the plain values in it, into one function once it is in regular use.
 * That is many times faster than walking it, but would be wasted on the many schemas that are used once.
 */
export const ajvAccelerator: Accelerator = {
  accelerate(walked, schema, compiler, hidden) {
    if (!mayCompile || (sizeOf(schema) === 0 && !schema.required)) return walked;
    let uses = 0;
    const assertion: Assertion = {
      holds(value) {
        if (++uses === USES_BEFORE_FUSING) assertion.holds = fuse(schema, compiler, hidden) ?? walked.holds;
        return walked.holds(value);
      },
      explain: walked.explain,
    };
    return assertion;
  },
};

function fuse(schema: SchemaObject, compiler: OpenCompiler, hidden: Hidden): Assertion['holds'] | undefined {
  if (!mayCompile || !canFuse(schema)) return undefined;
  const ajv =
    instances.get(compiler) ??
    new Ajv({
      keywords: AJV_KEYWORDS,
      code: { optimize: false },
      logger: false,
      messages: false,
      strict: false,
      meta: false,
      validateSchema: false,
    });
  instances.set(compiler, ajv);
  try {
    return ajv.compile({ verdict: structureOf(schema, compiler, hidden) });
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    mayCompile = false;
    return undefined;
  }
}

/** ajv would take an inherited property, such as `constructor`, for one that is present. */
function canFuse({ properties = {}, required = [], patternProperties, prefixItems }: SchemaObject): boolean {
  const names = Object.keys(properties);
  const hasInheritedName = [...names, ...required].some((name) => name in Object.prototype);
  return !patternProperties && !prefixItems && !hasInheritedName && names.length <= MAX_PROPERTIES;
}

/** Whether all that a schema asks is in the checks of its own keywords. */
const standsAlone = (schema: SchemaObject, compiler: OpenCompiler): boolean =>
  schema.$ref === undefined &&
  !schema.allOf &&
  !compiler.checksOf(schema).some((check) => check.enclose) &&
  !(compiler.text && wantsNumber(schema));

function structureOf(
  schema: SchemaObject,
  compiler: OpenCompiler,
  hidden: Hidden,
  room = { left: MAX_NESTED },
): Structure {
  const inner = (given: Schema): Structure | boolean => {
    const child = compiler.unalias(given);
    if (typeof child === 'boolean') return child;
    if (!standsAlone(child, compiler) || sizeOf(child) > room.left || !canFuse(child)) {
      return { assertions: [compiler.compile(child)] };
    }
    room.left -= sizeOf(child);
    return structureOf(child, compiler, compiler.hiddenIn(child), room);
  };

  const { type, required, properties, additionalProperties, items } = schema;
  const structure: Structure = {};
  const takenOver = [requiredCheck, propertiesCheck, itemsCheck];
  const types = listedTypes(schema);
  // ajv knows no bigint.
  if (type && !types.includes('integer') && !types.includes('number')) {
    takenOver.push(typeCheck);
    structure.type = type;
    if (types.includes('object')) structure.noExactNumber = true;
  }
  const left = compiler.checksOf(schema).filter((check) => !takenOver.includes(check));
  structure.assertions = compiler.compileChecks(left, schema, hidden);
  if (required) structure.required = required.filter((name) => !hidden.has(name));
  if (properties) {
    structure.properties = Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, inner(child)]));
  }
  if (additionalProperties !== undefined) structure.additionalProperties = inner(additionalProperties);
  if (items !== undefined) structure.items = inner(items);
  return structure;
}

/** How many schemas stand directly in this one. */
function sizeOf({ properties = {}, additionalProperties, items }: SchemaObject): number {
  return Object.keys(properties).length + Number(additionalProperties !== undefined) + Number(items !== undefined);
}
