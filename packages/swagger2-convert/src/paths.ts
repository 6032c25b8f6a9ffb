import { childPointer, isObject, type JsonObject, setOwn } from '@oas/core';
import type { Conversion, Located } from './conversion.ts';
import { entriesOf, isExtension } from './fields.ts';
import { convertOperation } from './operation.ts';
import { convertParameterList } from './parameters/list.ts';
import { lookUp } from './references.ts';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);

/** The Paths Object, with those of `x-ms-paths`, whose keys may have a query. */
export function convertPaths(conversion: Conversion): unknown {
  const { source } = conversion;
  if (!isObject(source.paths) && !isObject(source['x-ms-paths'])) return source.paths;

  const paths: JsonObject = {};
  for (const section of ['paths', 'x-ms-paths']) {
    for (const [path, value] of entriesOf(source[section])) {
      const pointer = childPointer('', section, path);
      const item = isExtension(path) || !isObject(value) ? value : convertPathItem(conversion, { value, pointer });
      // A fragment is never sent, so it keeps two items of one path apart.
      setOwn(paths, Object.hasOwn(paths, path) ? `${path}#${section}` : path, conversion.from(pointer, item));
    }
  }
  return paths;
}

function convertPathItem(conversion: Conversion, item: Located<JsonObject>): JsonObject {
  if (isAlias(conversion, item.value)) return item.value;

  const fields = gatherFields(conversion, item);
  const shared = convertParameterList(conversion, fields.get('parameters'));
  const converted: JsonObject = {};
  for (const [key, { value, pointer }] of fields) {
    if (key === 'parameters') {
      if (shared.parameters !== undefined) converted.parameters = shared.parameters;
    } else if (METHODS.has(key) && isObject(value)) {
      converted[key] = convertOperation(conversion, { value, pointer }, shared.payload);
    } else {
      setOwn(converted, key, value);
    }
  }
  return converted;
}

/** Whether an item is only a reference to another path, which means the same in 3.x. */
function isAlias(conversion: Conversion, item: JsonObject): boolean {
  const keys = lookUp(conversion.source, item.$ref)?.keys;
  return keys?.length === 2 && keys[0] === 'paths' && keys[1]?.[0] === '/' && Object.keys(item).length === 1;
}

/** The fields of an item and of those that it references. The nearest wins; a `$ref` that fails stays. */
function gatherFields(conversion: Conversion, start: Located<JsonObject>): Map<string, Located> {
  const fields = new Map<string, Located>();
  const chain = new Map([[start.value, start.pointer]]);
  for (const [item, pointer] of chain) {
    const next = lookUp(conversion.source, item.$ref);
    const isFollowed = next && isObject(next.value) && !chain.has(next.value) && chain.set(next.value, next.pointer);
    for (const [key, value] of Object.entries(item)) {
      if (fields.has(key) || (key === '$ref' && isFollowed)) continue;
      fields.set(key, { value, pointer: childPointer(pointer, key) });
    }
  }
  return fields;
}
