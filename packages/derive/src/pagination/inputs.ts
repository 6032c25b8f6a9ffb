import type { PageInput } from '@oas/model';
import { type Action, conjuncts, type Definitions, type Schema, type SchemaObject } from '@oas/model';
import { schemaReader } from './schema-shape.ts';

const FROM_ZERO =
  /\b(zero|0)[- ](based|indexed)|\b(start|begin)\w* (at|from|with) (page )?(0|zero)\b|first page is (0|zero)\b/i;
const FROM_ONE =
  /\b(one|1)[- ](based|indexed)|\b(start|begin)\w* (at|from|with) (page )?(1|one)\b|first page is (1|one)\b/i;

/** The inputs of an action that could select a page. A body's come first: AWS repeats them as unused parameters. */
export function pageInputs({ parameters, body }: Action, definitions: Definitions): PageInput[] {
  const read = schemaReader(definitions);
  const input = (place: PageInput['in'], name: string, schema: Schema | undefined, description = ''): PageInput[] => {
    const parts = conjuncts(definitions, schema);
    // `after` and `start` are as often a filter by time.
    if (parts.some(({ format }) => format?.startsWith('date'))) return [];
    return [{ in: place, name, shape: read.shape(schema), first: () => firstNumber(parts, description) }];
  };

  const [media] = Object.values(body?.content ?? {});
  return [
    ...read.fields(media?.schema).flatMap(([name, schema]) => input('body', name, schema)),
    ...parameters.flatMap(({ in: place, name, schema, description }) =>
      place === 'query' || place === 'header' ? input(place, name, schema, description) : [],
    ),
  ];
}

/** Words outrank a `minimum: 0`, which generators put on any unsigned integer. */
function firstNumber(parts: SchemaObject[], description: string): number | undefined {
  const text = [description, ...parts.map((part) => part.description)].join(' ');
  if (FROM_ZERO.test(text)) return 0;
  if (FROM_ONE.test(text)) return 1;
  const stated = parts.flatMap((part) => [part.default, part.minimum]).find((value) => /^[01]$/.test(String(value)));
  return stated === undefined ? undefined : Number(stated);
}
