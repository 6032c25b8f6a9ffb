import { isObject, type JsonObject, pointerKeys, valueAt } from '@oas/core';
import { type Diagnostic, operationLabel } from '@oas/model';
import { OPERATION_FIELDS } from '@oas/resolve';

/** Names the operation that a diagnostic stands in, or all those of its path item. */
export function withOperations(diagnostic: Diagnostic, document: JsonObject): Diagnostic {
  const [section, path = '', field = ''] = pointerKeys(diagnostic.pointer);
  const item = section === 'paths' && valueAt(document, [section, path]);
  if (!isObject(item)) return diagnostic;
  const methods = OPERATION_FIELDS.includes(field) ? [field] : OPERATION_FIELDS.filter((method) => method in item);
  return { ...diagnostic, operations: methods.map((method) => operationLabel({ method: method.toUpperCase(), path })) };
}
