import { OasError, placeOf, textOf } from '@oas/core';
import { parseJson } from './json/parse.ts';
import type { Parsed } from './parsed.ts';

/**
 * The value of any JSON or YAML file; undefined if it holds none. `name` is for messages.
 * What a document would get a warning for, such as a duplicate key, is an error here.
 */
export async function parseData(content: Uint8Array | string, name: string): Promise<unknown> {
  const { data, irregularities, positionsOf } = await parseText(textOf(content, name), name);
  const [first] = irregularities;
  if (first) throw new OasError('syntax', first.message, { at: placeOf(name, positionsOf([first.pointer])[0]) });
  return data;
}

/** Parses JSON or YAML. The content decides which, since extensions are often wrong. */
export async function parseText(text: string, name: string): Promise<Parsed> {
  if (/^\s*<(?!<)/.test(text)) throw markupError(text, name);
  if (/^\s*```/.test(text)) {
    throw new OasError('markup', `${name} is a Markdown code block`, { hint: 'remove the lines that start with ```' });
  }
  if (/^\s*(\[|\/[/*]\s|\{\s*("|\}|\/[/*]|$))/.test(text)) {
    try {
      return parseJson(text, name);
    } catch (error) {
      // YAML's flow style can start as JSON does. Otherwise YAML would only misread broken JSON.
      const mayBeYaml = error instanceof OasError && error.code === 'syntax' && /\.ya?ml$/i.test(name);
      if (!mayBeYaml) throw error;
    }
  }
  const { parseYaml } = await import('./yaml/parse.ts');
  return parseYaml(text, name);
}

function markupError(text: string, name: string): OasError {
  if (!/<(!doctype html|html|head|body)\b/i.test(text.slice(0, 4096))) {
    return new OasError('markup', `${name} is XML or HTML, not JSON or YAML`);
  }
  return new OasError('markup', `${name} is an HTML page, not JSON or YAML`, {
    hint: 'give the raw document, which is often at /openapi.json or behind a "Raw" or download link',
  });
}
