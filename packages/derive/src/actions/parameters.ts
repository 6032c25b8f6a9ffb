import { isObject } from '@oas/core';
import type { Content, Parameter, ParameterLocation, Style } from '@oas/model';
import type { Located } from '@oas/resolve';
import { AUTHORIZATION, placeOf } from '../auth/repeated-schemes.ts';
import { readContent } from '../content/content.ts';
import { collectionFormats, readStyle } from '../content/styles.ts';
import { isEncodable, isToken } from '../http.ts';
import { descriptionOf } from '../reading/descriptions.ts';
import { defined, field, flag, isSet, items, oneOf, text } from '../reading/fields.ts';
import { type Reading, Unusable } from '../reading/reading.ts';
import type { OperationSite } from './path-items.ts';

const STYLES: Record<ParameterLocation, Style[]> = {
  path: ['simple', 'matrix', 'label'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'deepObject'],
  querystring: [],
  header: ['simple'],
  cookie: ['form', 'cookie'],
};

/** The last two are Swagger 2.0's, which documents that were upgraded by hand still have. */
const LOCATIONS = ['query', 'path', 'header', 'cookie', 'querystring', 'body', 'formData'] as const;

/** Headers that every call sets for itself. The caller may give one, but never has to. */
const AUTOMATIC_HEADERS = new Set(['accept', 'content-type', 'content-length', 'host', 'user-agent']);

/** A Parameter Object whose name and location are known. */
export interface Declared<Location = (typeof LOCATIONS)[number]> {
  name: string;
  in: Location;
  object: Located;
  description: string | undefined;
}

/** The parameters of an operation, after those of its path item that it does not override. */
export function declaredParameters(reading: Reading, site: OperationSite, path: string): Declared[] {
  const merged = new Map<string, Declared>();
  for (const holder of [...site.pathItems.toReversed(), site.operation]) {
    const list = field(holder, 'parameters');
    if (!list || (isObject(list.value) && Object.keys(list.value).length === 0)) continue;
    reading.places.push(list.pointer);
    const own = new Set<string>();
    for (const place of items(list)) {
      const parameter = declare(reading, place, path);
      if (!parameter) continue;
      const key = parameter.in === 'querystring' || parameter.in === 'body' ? parameter.in : placeOf(parameter);
      if (own.has(key)) {
        const message = `the ${parameter.in} parameter ${parameter.name} is declared twice; the last is used`;
        reading.note('repaired', 'operation.parameters', place, message);
      }
      own.add(key);
      merged.set(key, parameter);
    }
  }
  return [...merged.values()];
}

function declare(reading: Reading, place: Located, path: string): Declared | undefined {
  const object = reading.follow(place);
  if (object.problem) throw new Unusable('reference.ref', object, `a parameter is unknown: ${object.problem}`);
  if (!isObject(object.value)) throw new Unusable('operation.parameters', object, 'a parameter is not an object');

  const written = text(object, 'in');
  const spelt = text(object, 'name') ?? '';
  const inTemplate = written === undefined && path.includes(`{${spelt}}`);
  const location = inTemplate ? 'path' : oneOf(LOCATIONS, written);
  const name = location === 'header' ? spelt.trim() : spelt;
  if (!location) {
    const fault = written === undefined ? 'has no "in"' : `is in "${written}", which is no location`;
    return leaveOut(reading, object, 'parameter.in', `the parameter "${name}" ${fault}`);
  }
  if (name === '' && location !== 'body' && location !== 'querystring') {
    return leaveOut(reading, object, 'parameter.name', `a ${location} parameter has no name`);
  }
  if (location === 'header' ? !isToken(name) : !isEncodable(name)) {
    const what = location === 'header' ? 'header' : 'parameter';
    return leaveOut(reading, object, 'parameter.name', `${JSON.stringify(name)} cannot be the name of a ${what}`);
  }
  if (location !== written) reading.note('repaired', 'parameter.in', object, `${name} is read as in: ${location}`);
  return { name, in: location, object, description: descriptionOf(reading, place, object) };
}

function leaveOut(reading: Reading, object: Located, construct: 'parameter.in' | 'parameter.name', fault: string) {
  if (flag(object, 'required')) throw new Unusable(construct, object, `${fault}, and the parameter is required`);
  reading.note('unsupported', construct, object, `${fault}, so this optional parameter is left out`);
  return undefined;
}

/** The manifest's form of a parameter. */
export function readParameter(reading: Reading, declared: Declared<ParameterLocation>): Parameter {
  const { name, in: location, object, description } = declared;
  const content = parameterContent(reading, declared);
  const options = defined({
    description,
    required: isRequired(reading, declared),
    deprecated: isSet(object, 'deprecated'),
    allowEmptyValue: location === 'query' ? isSet(object, 'allowEmptyValue') : undefined,
    'x-multi-segment': location === 'path' ? keepsSlashes(object) : undefined,
  });
  return Object.assign({ name, in: location }, options, content ? { content } : styleFields(reading, declared));
}

const keepsSlashes = (object: Located): true | undefined =>
  isSet(object, 'x-multi-segment') ?? isSet(object, 'x-ms-skip-url-encoding');

function isRequired(reading: Reading, declared: Declared<ParameterLocation>): true | undefined {
  if (declared.in === 'path') return true;
  if (declared.in === 'header' && AUTOMATIC_HEADERS.has(declared.name.toLowerCase())) return undefined;
  // OpenAPI 3 ignores the definition of an Authorization parameter; Swagger 2.0 does not.
  if (placeOf(declared) === AUTHORIZATION && reading.context.version !== '2.0') return undefined;
  return isSet(declared.object, 'required');
}

function parameterContent(reading: Reading, { name, in: location, object }: Declared): Content | undefined {
  const content = readContent(reading, field(object, 'content'), 'parameter');
  if (content) return Object.fromEntries(Object.entries(content).slice(0, 1));
  if (location !== 'querystring') return undefined;
  reading.note('repaired', 'parameter.content', object, `the querystring parameter ${name} is read as a form`);
  return { 'application/x-www-form-urlencoded': defined({ schema: reading.schema(field(object, 'schema')) }) };
}

function styleFields(reading: Reading, declared: Declared<ParameterLocation>): Partial<Parameter> {
  const { in: location, object } = declared;
  const takesReserved = location === 'cookie' ? reading.context.version >= '3.2' : location !== 'header';
  return defined({
    style: readStyle(reading, object, STYLES[location], 'parameter.style'),
    explode: flag(object, 'explode'),
    allowReserved: takesReserved ? isSet(object, 'allowReserved') : undefined,
    'x-collection-formats': collectionFormats(object),
    schema: reading.schema(schemaOf(reading, declared)) ?? true,
  });
}

/** The Schema Object of a parameter, which Swagger 2.0 spreads over the parameter itself. */
export function schemaOf(reading: Reading, { name, object }: Declared): Located | undefined {
  const schema = field(object, 'schema');
  if (schema || !isObject(object.value)) return schema;
  if (object.value.type === undefined) {
    reading.note('loosened', 'parameter.schema', object, `the parameter ${name} has no schema, so any value passes`);
    return undefined;
  }
  reading.note('repaired', 'parameter.schema', object, `the type of ${name} is read as its schema`);
  const { name: _name, in: _in, required: _required, description: _description, ...keywords } = object.value;
  return { value: keywords, pointer: object.pointer };
}
