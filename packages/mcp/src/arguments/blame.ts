import { pointerKeys } from '@oas/model';
import type { ValidationError } from '@oas/runtime';
import type { Argument, Layout } from './layout.ts';
import { TEXT_OPTIONS, type ToolCall } from './to-input.ts';

/** The argument that an error is about, as the model wrote it, with the path within it. Undefined if there is none. */
export function blame(error: ValidationError, layout: Layout, { spellings }: ToolCall): string | undefined {
  const keys = pointerKeys(error.path);
  const [first, ...rest] = keys;
  const find = (matches: (argument: Argument) => boolean): Argument | undefined => layout.arguments.find(matches);
  const named = (argument: Argument | undefined, within: string[]): string | undefined =>
    argument && [spellings.get(argument) ?? argument.name, ...within].join('.');

  if (error.in === 'options') {
    const [control] = Object.entries(TEXT_OPTIONS).find(([, option]) => option === first) ?? [];
    return named(
      find(({ to, key }) => to === 'control' && key === control),
      rest,
    );
  }
  if (error.in === 'querystring')
    return named(
      find(({ to }) => to === 'querystring'),
      keys,
    );
  if (error.in !== 'body')
    return named(
      find(({ to, key }) => to === error.in && key === first),
      rest,
    );

  const whole = find(({ to }) => to === 'body');
  if (!layout.flattened || (whole && spellings.has(whole))) return named(whole, keys);
  return (
    named(
      find(({ to, key }) => to === 'property' && key === first),
      rest,
    ) ??
    (keys.join('.') || undefined)
  );
}
