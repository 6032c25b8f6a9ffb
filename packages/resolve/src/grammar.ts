import { SUBSCHEMA_KEYWORDS } from '@oas/model';

/** What one kind of value holds. Whatever no rule reaches is data, in which `$ref` means nothing. */
export interface Rule {
  /** The specification's name for the object, or `map`, `list` or `value`. */
  kind: string;
  fields: Map<string, Rule>;
  /** The rule for the fields that `fields` does not name. */
  others?: Rule;
  /** Whether a field named `x-…` is an extension rather than one of the `others`. */
  extensible?: boolean;
  items?: Rule;
}

/** The fields of a Path Item Object that hold an operation. */
export const OPERATION_FIELDS: readonly string[] = [
  'get',
  'put',
  'post',
  'delete',
  'options',
  'head',
  'patch',
  'trace',
  'query',
];

const object = (kind: string): Rule => ({ kind, fields: new Map(), extensible: true });
const mapOf = (others: Rule): Rule => ({ kind: 'map', fields: new Map(), others });
const listOf = (items: Rule): Rule => ({ kind: 'list', fields: new Map(), items });
const each = (names: readonly string[], rule: Rule) => Object.fromEntries(names.map((name) => [name, rule]));

/** Holds no reference, though authors who split a document put a `$ref` in its place. */
const value: Rule = { kind: 'value', fields: new Map() };

function define(rule: Rule, fields: Record<string, Rule>): Rule {
  rule.fields = new Map(Object.entries({ description: value, ...fields }));
  return rule;
}

/** The Schema Object of every dialect. */
export const SCHEMA = object('Schema');
define(SCHEMA, {
  ...each([...SUBSCHEMA_KEYWORDS.one, 'additionalItems'], SCHEMA),
  ...each(SUBSCHEMA_KEYWORDS.list, listOf(SCHEMA)),
  ...each([...SUBSCHEMA_KEYWORDS.map, '$defs', 'definitions', 'dependencies'], mapOf(SCHEMA)),
  discriminator: object('Discriminator'),
  enum: value,
});
// Before 2020-12, `items` could be a list of schemas.
SCHEMA.items = SCHEMA;

/** The Security Scheme Object. */
export const SECURITY_SCHEME = object('Security Scheme');
/** The Parameter Object, with the `items` of Swagger 2.0. */
export const PARAMETER = object('Parameter');

const header = object('Header');
const encoding = object('Encoding');
const pathItem = object('Path Item');
const examples = mapOf(object('Example'));
const links = mapOf(object('Link'));
const headers = mapOf(header);
const servers = listOf(value);
const security = listOf(object('Security Requirement'));
const callbacks = mapOf({ ...object('Callback'), others: pathItem });
const paths = { ...object('Paths'), others: pathItem };

const encodings = { encoding: mapOf(encoding), prefixEncoding: listOf(encoding), itemEncoding: encoding };
define(encoding, { headers, ...encodings });
const content = mapOf(define(object('Media Type'), { schema: SCHEMA, itemSchema: SCHEMA, examples, ...encodings }));
for (const rule of [PARAMETER, header]) define(rule, { schema: SCHEMA, items: SCHEMA, content, examples });
const requestBody = define(object('Request Body'), { content });
const response = define(object('Response'), { headers, content, links, schema: SCHEMA });

const operation = define(object('Operation'), {
  parameters: listOf(PARAMETER),
  requestBody,
  responses: { ...object('Responses'), others: response },
  callbacks,
  security,
  servers,
});

define(pathItem, {
  ...each(OPERATION_FIELDS, operation),
  additionalOperations: mapOf(operation),
  parameters: listOf(PARAMETER),
  servers,
});

const components = define(object('Components'), {
  schemas: mapOf(SCHEMA),
  responses: mapOf(response),
  parameters: mapOf(PARAMETER),
  examples,
  requestBodies: mapOf(requestBody),
  headers,
  securitySchemes: mapOf(SECURITY_SCHEME),
  links,
  callbacks,
  pathItems: mapOf(pathItem),
  mediaTypes: content,
});

/** The root object. One grammar serves all versions, since no field that holds references changed its meaning. */
export const DOCUMENT = define(object('OpenAPI'), {
  info: define(object('Info'), {}),
  tags: listOf(define(object('Tag'), {})),
  servers,
  security,
  ...each(['paths', 'x-ms-paths'], paths),
  ...each(['webhooks', 'x-webhooks'], mapOf(pathItem)),
  components,
  definitions: mapOf(SCHEMA),
  parameters: mapOf(PARAMETER),
  responses: mapOf(response),
  securityDefinitions: mapOf(SECURITY_SCHEME),
});

/** The rule for a field of an object, or undefined if the field holds data. */
export function fieldRule(rule: Rule, key: string): Rule | undefined {
  return rule.fields.get(key) ?? (rule.others && !(rule.extensible && key.startsWith('x-')) ? rule.others : undefined);
}

/** The rule that applies after stepping through these keys, or undefined if they lead into data. */
export function ruleAt(root: Rule, keys: readonly string[]): Rule | undefined {
  let rule: Rule | undefined = root;
  for (const key of keys) rule = rule && (fieldRule(rule, key) ?? (/^\d+$/.test(key) ? rule.items : undefined));
  return rule;
}
