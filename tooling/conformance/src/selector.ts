import { type JsonObject, valueAt } from '@oas/core';
import type { Scenario } from '@oas/fixtures';
import { exec, type JsonValue } from 'jsonpath-rfc9535';

/** Whether the document of a scenario has something that a JSONPath selects. */
export const uses = ({ document }: Scenario, selector: string): boolean => select(document, selector).length > 0;

/** The scenario with all that a JSONPath selects deleted from its document. */
export function without(scenario: Scenario, selector: string): Scenario {
  const document = structuredClone(scenario.document);
  // The last first, so that the indexes of the others hold.
  for (const path of select(document, selector).toReversed()) {
    const parent = valueAt(document, path.slice(0, -1));
    const key = path.at(-1) ?? '';
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else Reflect.deleteProperty(Object(parent), key);
  }
  return { ...scenario, document, given: { ...scenario.given, text: undefined } };
}

function select(document: JsonObject, selector: string): string[][] {
  const found: string[][] = [];
  if (isJson(document)) exec(document, selector, (_, path) => found.push(path.map(String)));
  return found;
}

/** A document was parsed, so it is JSON. */
const isJson = (value: unknown): value is JsonValue => value !== undefined;
