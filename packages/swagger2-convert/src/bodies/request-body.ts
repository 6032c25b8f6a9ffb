import type { JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { areDocumentTypes, mediaTypesOf } from '../media-types.ts';
import type { PayloadParameter } from '../parameters/list.ts';
import { componentReference } from '../references.ts';
import { convertBodyParameter } from './body-parameter.ts';
import { convertFormData, type FormFields, isFormType } from './form-data.ts';

/** The request body of an operation, if it has one. Its own parameters override those inherited from its path. */
export function convertRequestBody(
  conversion: Conversion,
  operation: Located<JsonObject>,
  inherited: PayloadParameter[],
  own: PayloadParameter[],
): JsonObject | undefined {
  if (inherited.length === 0 && own.length === 0) return undefined;
  const body = bodyParameter(conversion, own) ?? bodyParameter(conversion, inherited);
  const fields = formFields([...inherited, ...own]);
  const form = fields.size > 0 ? convertFormData(conversion, operation, fields) : undefined;
  if (!body) return form;

  const consumes = mediaTypesOf(conversion.source, operation.value, 'consumes');
  if (!form) {
    const reference = componentReference(conversion, body.entry, 'requestBodies');
    const fits = reference && areDocumentTypes(conversion.source, consumes, 'consumes');
    return fits ? reference : convertBodyParameter(conversion, body, consumes);
  }

  conversion.note({
    construct: 'parameter-in.body',
    support: 'repaired',
    severity: 'warning',
    message: 'a body and formData parameters cannot be sent together; each is offered under its own media types',
    pointer: body.entry.pointer,
  });
  const otherTypes = consumes.filter((type) => !isFormType(type));
  const requestBody = convertBodyParameter(conversion, body, otherTypes);
  Object.assign(requestBody.content, form.content);
  return requestBody;
}

function bodyParameter(conversion: Conversion, payload: PayloadParameter[]): PayloadParameter | undefined {
  const [body, ...others] = payload.filter(({ value }) => value.in === 'body');
  for (const { entry } of others) {
    conversion.note({
      construct: 'parameter-in.body',
      support: 'partial',
      severity: 'warning',
      message: 'there can be only one body parameter; this one is left out, and the first is used',
      pointer: entry.pointer,
    });
  }
  return body;
}

function formFields(payload: PayloadParameter[]): FormFields {
  const fields = payload.filter(({ value }) => value.in === 'formData');
  return new Map(fields.map((field) => [nameOf(field.value), field]));
}

/** YAML reads an unquoted name such as `1` or `true` as something other than a string. */
function nameOf({ name }: JsonObject): string {
  return typeof name === 'object' || name === undefined ? '' : String(name);
}
