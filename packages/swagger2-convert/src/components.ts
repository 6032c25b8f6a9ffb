import { childPointer, isObject, type JsonObject, setOwn } from '@oas/core';
import { convertBodyParameter } from './bodies/body-parameter.ts';
import type { Conversion, Located } from './conversion.ts';
import { entriesOf, stringsOf } from './fields.ts';
import { convertParameter } from './parameters/parameter.ts';
import { dereference } from './references.ts';
import { convertResponse } from './responses.ts';
import { convertDefinitions } from './schemas/definitions.ts';
import { convertSecurityScheme } from './security.ts';

/** The Components Object. Shared bodies and responses get the document's own media types. */
export function convertComponents(conversion: Conversion): JsonObject {
  const { source } = conversion;
  const maps: Record<string, JsonObject> = {};

  const addSection = (section: keyof Conversion['names'], convert: (entry: Located) => [string, unknown]): void => {
    for (const [name, value] of entriesOf(source[section])) {
      const [kind, component] = convert({ value, pointer: childPointer('', section, name) });
      maps[kind] ??= conversion.from(`/${section}`, {});
      setOwn(maps[kind], conversion.names[section].of(name), component);
    }
  };
  addSection('parameters', (entry) => sharedParameter(conversion, entry));
  addSection('responses', (entry) => ['responses', convertResponse(conversion, entry, stringsOf(source.produces))]);
  addSection('securityDefinitions', (entry) => ['securitySchemes', convertSecurityScheme(conversion, entry)]);

  // Last, since the others may add schemas.
  const schemas = convertDefinitions(conversion);
  return {
    ...(isObject(source.components) && source.components),
    ...(Object.keys(schemas).length > 0 && { schemas }),
    ...maps,
  };
}

/** The map of `components` that a shared parameter belongs in, and its form there. */
function sharedParameter(conversion: Conversion, entry: Located): [string, unknown] {
  const parameter = dereference(conversion, entry);
  if (!parameter) return ['parameters', conversion.from(entry.pointer, entry.value)];
  switch (parameter.value.in) {
    case 'body':
      return ['requestBodies', convertBodyParameter(conversion, parameter, stringsOf(conversion.source.consumes))];
    case 'formData':
      // 3.x cannot share one field of a form, so each use gets a copy.
      return ['x-form-parameters', conversion.from(parameter.pointer, parameter.value)];
    default:
      return ['parameters', convertParameter(conversion, parameter)];
  }
}
