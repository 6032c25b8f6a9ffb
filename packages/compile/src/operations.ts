import { type Diagnostic, isObject, type JsonObject, operationLabel, pointerKeys, valueAt } from '@oas/model';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

/** Names the operation that a diagnostic stands in, or all those of its path item. */
export function withOperations(diagnostic: Diagnostic, document: JsonObject): Diagnostic {
  const [section, path = '', field = ''] = pointerKeys(diagnostic.pointer);
  const item = section === 'paths' && valueAt(document, [section, path]);
  if (!isObject(item)) return diagnostic;
  const methods = METHODS.has(field) ? [field] : Object.keys(item).filter((key) => METHODS.has(key));
  return { ...diagnostic, operations: methods.map((method) => operationLabel({ method: method.toUpperCase(), path })) };
}
