import { isObject, type JsonObject, valueAt } from '@oas/core';
import type { Action, Input } from '@oas/model';
import type { CallOptions } from '@oas/runtime';
import type { ExposedApi } from '../api.ts';
import { checkExtras } from './extras.ts';
import { type Argument, layOut } from './layout.ts';
import { TEXT_OPTIONS } from './to-input.ts';

/** The tool arguments that make this call. What no argument can say, such as a credential, is left out. */
export function toArguments(api: ExposedApi, action: Action, input: Input, options: CallOptions = {}): JsonObject {
  const layout = layOut(api, action);
  const { body } = input;
  const declared = new Set(layout.arguments.flatMap(({ to, key }) => (to === 'property' ? key : [])));
  const properties = isObject(body) && layout.flattened ? Object.entries(body) : [];
  const extras = properties.filter(([name]) => !declared.has(name));
  const names = extras.map(([name]) => name);
  const isFlat =
    properties.length > 0 &&
    !names.some((name) => layout.byName.has(name)) &&
    checkExtras(names, layout, new Map(), layout.bodyNames.forObject(Object.fromEntries(properties))).length === 0;

  function valueFor(argument: Argument): unknown {
    switch (argument.to) {
      case 'body':
        return isFlat ? undefined : body;
      case 'property':
        return isFlat ? valueAt(body, [argument.key]) : undefined;
      case 'querystring':
        return input.querystring;
      case 'control':
        if (argument.key === 'fields') return undefined;
        return argument.key === 'part_headers' ? options.partHeaders : options[TEXT_OPTIONS[argument.key]];
      default:
        return valueAt(input[argument.to], [argument.key]);
    }
  }

  const entries = layout.arguments.map((argument) => [argument.name, valueFor(argument)] as const);
  return Object.fromEntries([...entries, ...(isFlat ? extras : [])].filter(([, value]) => value !== undefined));
}
