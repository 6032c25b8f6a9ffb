import type { PageInput } from '@oas/model';
import { type Action, type Input, isObject, type PageParameter, type Pagination } from '@oas/model';

/** The inputs that a reply could be pointing at: those already known to page, then the action's parameters. */
export function pageInputs({ parameters }: Action, known: Partial<Pagination>): PageInput[] {
  const inBody = [known.parameter, known.backParameter].flatMap((one) => (one?.in === 'body' ? [one] : []));
  const inputs: PageInput[] = inBody.map((parameter) => ({ ...parameter, shape: 'unknown' }));
  for (const { in: place, name, schema } of parameters) {
    const { type, format }: { type?: unknown; format?: string } = typeof schema === 'object' ? schema : {};
    if ((place !== 'query' && place !== 'header') || format?.startsWith('date')) continue;
    inputs.push({ in: place, name, shape: SHAPES.get(type) ?? 'unknown' });
  }
  return inputs;
}

const SHAPES = new Map<unknown, PageInput['shape']>([
  ['integer', 'number'],
  ['number', 'number'],
  ['string', 'text'],
  ['boolean', 'flag'],
  ['array', 'list'],
]);

/** The value that an input gives a parameter. */
export function valueIn(input: Input, parameter: PageParameter | undefined): unknown {
  const part = parameter && input[parameter.in];
  return parameter && isObject(part) && Object.hasOwn(part, parameter.name) ? part[parameter.name] : undefined;
}

/** A copy of the input with a parameter set. Outside a body it is text, which passes for either a string or a number. */
export function withValue(input: Input, { in: place, name }: PageParameter, value: unknown): Input {
  const part = input[place];
  return { ...input, [place]: { ...(isObject(part) && part), [name]: place === 'body' ? value : String(value) } };
}
