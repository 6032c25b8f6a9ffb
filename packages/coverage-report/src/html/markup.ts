import { printable } from '@oas/core';

/** Text that is known to be safe HTML. */
export interface Markup {
  markup: string;
}

type Content = string | number | Markup | Markup[];

/** A template tag that escapes everything put into it, except other markup. */
export function html(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: String.raw({ raw: literals }, ...contents.map(render)) };
}

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'object') return content.markup;
  return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
