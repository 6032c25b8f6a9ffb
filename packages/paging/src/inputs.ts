import {
  type Action,
  conjuncts,
  type Definitions,
  type Input,
  type PageParameter,
  type Schema,
  type SchemaObject,
} from '@oas/model';
import { plain } from './names.ts';
import { type Casting, type Role, roleOf } from './roles.ts';
import type { Shape } from './shape/fields.ts';
import { schemaReader } from './shape/schema.ts';
import { VALUES } from './shape/value.ts';
import { at, countOf, isRecord, samePath, textOf } from './values.ts';

/** A parameter, or a property of the body, as paging sees it. */
export interface PageInput extends Casting {
  parameter: PageParameter;
  /** Its plain name. */
  name: string;
  shape: Shape;
  /** The number of its first page or item, if the document tells. */
  first?: number | undefined;
  default?: number | undefined;
}

/** A parameter or a schema. */
interface Described {
  description?: string;
}

const FROM_ZERO =
  /\b(zero|0)[- ](based|indexed)|\b(start|begin)\w* (at|from|with) (page )?(0|zero)\b|first page is (0|zero)\b/i;
const FROM_ONE =
  /\b(one|1)[- ](based|indexed)|\b(start|begin)\w* (at|from|with) (page )?(1|one)\b|first page is (1|one)\b/i;
const OF_PAGES = /^\W*(the )?(page (number|index)|number of pages|which page)\b/i;
const OF_TIME = /\b(dates?|time|datetime|timestamp|epoch|iso.?8601|rfc.?3339)\b/i;
/** A date, or seconds or milliseconds since 1970. */
const TIME = /^(\d{4}-\d\d-\d\d|1\d{9}(\d{3})?$)/;

/** Objects that group the inputs of paging, as in `page[size]` or `options.offset`. */
const GROUP = /^(page|paging|pagination|pageable|pageinfo|pagerequest|options|params|variables|query|meta)$/;

/**
 * The inputs of an action. A body's come first, since AWS repeats them as parameters that do nothing. `given` adds the
 * properties that a caller put in a body whose schema does not list them.
 */
export function pageInputs(
  { parameters, body }: Action,
  definitions: Definitions,
  given?: Input,
  onRead?: (described: Described[]) => void,
): PageInput[] {
  const read = schemaReader(definitions);

  function describe(parameter: PageParameter, schema: Schema | undefined, declared: Described = {}): PageInput[] {
    const shape = read.shape(schema);
    const input = inputAt(parameter, shape);
    if (shape === 'object' && !parameter.path && GROUP.test(input.name)) {
      return read.fields(schema).flatMap(([key, member]) => describe({ ...parameter, path: [key] }, member));
    }
    if (!input.role) return [input];
    const parts = conjuncts(definitions, schema);
    onRead?.([declared, ...parts]);
    const text = [declared, ...parts].map((part) => part.description).join(' ');
    const isTime = parts.some(({ format }) => format?.startsWith('date')) || (!input.sure && OF_TIME.test(text));
    const isChoice = shape !== 'number' && input.role !== 'size' && parts.some((part) => part.enum);
    if (isTime || isChoice) return [{ parameter, name: input.name, shape }];
    const byDefault = parts.map((part) => countOf(part.default)).find((value) => value !== undefined);
    const role = input.role === 'offset' && OF_PAGES.test(text) ? 'page' : input.role;
    return [{ ...input, role, first: firstNumber(parts, text), default: byDefault }];
  }

  const [media] = Object.values(body?.content ?? {});
  const takesFields = given?.body === undefined || isRecord(given.body);
  const inBody = (takesFields ? read.fields(media?.schema) : []).flatMap(([name, schema]) =>
    describe({ in: 'body', name }, schema),
  );
  const added = VALUES.fields(given?.body)
    .filter(([name]) => !inBody.some(({ parameter }) => parameter.name === name))
    .map(([name, value]) => inputAt({ in: 'body', name }, VALUES.shape(value)));
  const others = parameters.flatMap((declared) => {
    const { in: place, name, schema, credential } = declared;
    return (place === 'query' || place === 'header') && !credential
      ? describe({ in: place, name }, schema, declared)
      : [];
  });
  return [...inBody, ...added, ...others].map((input) => {
    const isFilter = given && input.role && !input.sure && TIME.test(textOf(valueIn(given, input.parameter)));
    return isFilter ? { parameter: input.parameter, name: input.name, shape: input.shape } : input;
  });
}

/** The parameters and schemas whose `description` and `default` tell how an action pages. */
export function describedInputs(action: Action, definitions: Definitions): object[] {
  const found: object[] = [];
  pageInputs(action, definitions, undefined, (described) => found.push(...described));
  return found;
}

function inputAt(parameter: PageParameter, shape: Shape): PageInput {
  const own = parameter.path?.at(-1) ?? parameter.name;
  if (parameter.in === 'header' && plain(own) === 'range') return { parameter, name: 'range', shape, role: 'range' };
  // `page.number` is `page[number]`.
  const joined = parameter.path && roleOf(`${parameter.name}_${own}`, shape);
  return { parameter, name: plain(own), shape, ...(joined?.sure ? joined : roleOf(own, shape)) };
}

/** Words outrank a `minimum: 0`, which generators put on any unsigned integer. */
function firstNumber(parts: SchemaObject[], text: string): number | undefined {
  if (FROM_ZERO.test(text)) return 0;
  if (FROM_ONE.test(text)) return 1;
  return parts
    .flatMap((part) => [countOf(part.default), countOf(part.minimum)])
    .find((value) => value === 0 || value === 1);
}

/** The inputs with one of these roles, the surest first. */
export function withRole(inputs: PageInput[], ...roles: Role[]): PageInput[] {
  const found = inputs.filter(({ role }) => role !== undefined && roles.includes(role));
  return [...found.filter(({ sure }) => sure), ...found.filter(({ sure }) => !sure)];
}

/** Whether two parameters are the same. */
export const sameParameter = (one: PageParameter | undefined, other: PageParameter | undefined): boolean =>
  one?.in === other?.in && one?.name === other?.name && samePath(one?.path, other?.path);

/** What is known of a parameter. */
export const inputFor = (inputs: PageInput[], parameter: PageParameter): PageInput =>
  inputs.find((input) => sameParameter(input.parameter, parameter)) ?? inputAt(parameter, 'unknown');

/** A parameter as a message names it. */
export const parameterLabel = ({ in: place, name, path = [] }: PageParameter): string =>
  [place, name, ...path].join('.');

/** The value that an input gives a parameter. */
export const valueIn = (input: Input, parameter: PageParameter | undefined): unknown =>
  parameter && at(input[parameter.in], [parameter.name, ...(parameter.path ?? [])]);

/** A copy of the input with a parameter set, or without it if the value is undefined. */
export function withValue(input: Input, { parameter, shape }: PageInput, value: unknown): Input {
  const { in: place, name, path = [] } = parameter;
  const fitted = value === undefined ? undefined : fit(value, shape, place === 'body');
  return { ...input, [place]: replaced(input[place], [name, ...path], fitted) };
}

function replaced(parent: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const { [key]: old, ...others } = isRecord(parent) ? parent : {};
  const child = replaced(old, rest, value);
  return child === undefined ? others : { ...others, [key]: child };
}

/** Outside a body a value goes as text, which passes for a string or a number. In a body its type counts. */
function fit(value: unknown, shape: Shape, inBody: boolean): unknown {
  if (shape === 'object' || shape === 'list') return value;
  if (!inBody || shape === 'text') return textOf(value);
  if (shape !== 'number' || typeof value !== 'string' || !/^\d+$/.test(value)) return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value);
}
