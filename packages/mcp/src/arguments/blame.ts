import { pointerKeys } from '@oas/core';
import type { ValidationError } from '@oas/runtime';
import type { Argument, Layout } from './layout.ts';
import { TEXT_OPTIONS, type ToolCall } from './to-input.ts';

/** The argument that an error is about, as the model wrote it, with the path within it. Undefined if there is none. */
export function blame(error: ValidationError, layout: Layout, { input, spellings }: ToolCall): string | undefined {
  const keys = pointerKeys(error.path);
  const [first, ...rest] = keys;
  const find = (to: Argument['to'], key?: string): Argument | undefined =>
    layout.arguments.find((argument) => argument.to === to && (key === undefined || argument.key === key));
  const named = (argument: Argument | undefined, within: string[]): string | undefined =>
    argument && [spellings.get(argument) ?? argument.name, ...within].join('.');

  if (error.in === 'querystring') return named(find('querystring'), keys);
  if (error.in === 'body') {
    const whole = find('body');
    const isWhole = (whole && spellings.has(whole)) || (!layout.flattened && input.body === undefined);
    if (isWhole) return named(whole, keys);
    return first === undefined ? undefined : (named(find('property', first), rest) ?? keys.join('.'));
  }
  if (error.in === 'options') {
    const [control] = Object.entries(TEXT_OPTIONS).find(([, option]) => option === first) ?? [];
    return control && named(find('control', control), rest);
  }
  return named(
    layout.arguments.find(({ to, key }) => to === error.in && key === first),
    rest,
  );
}
