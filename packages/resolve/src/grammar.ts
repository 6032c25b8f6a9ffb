import { SUBSCHEMA_KEYWORDS } from '@oas/model';

/** What one kind of value holds. Whatever the grammar does not reach is data, in which `$ref` means nothing. */
export interface Grammar {
  /** The specification's name for the object, or `map`, `list` or `value`. */
  kind: string;
  fields: Map<string, Grammar>;
  /** The grammar for the fields that `fields` does not name. */
  others?: Grammar;
  /** Whether a field named `x-…` is an extension rather than one of the `others`. */
  extensible?: boolean;
  items?: Grammar;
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

const object = (kind: string): Grammar => ({ kind, fields: new Map(), extensible: true });
const mapOf = (others: Grammar): Grammar => ({ kind: 'map', fields: new Map(), others });
const listOf = (items: Grammar): Grammar => ({ kind: 'list', fields: new Map(), items });
const each = (names: readonly string[], grammar: Grammar) => Object.fromEntries(names.map((name) => [name, grammar]));

/** Holds no reference, though authors who split a document put a `$ref` in its place. */
const value: Grammar = { kind: 'value', fields: new Map() };

function define(grammar: Grammar, fields: Record<string, Grammar>): Grammar {
  grammar.fields = new Map(Object.entries({ description: value, ...fields }));
  return grammar;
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
for (const grammar of [PARAMETER, header]) define(grammar, { schema: SCHEMA, items: SCHEMA, content, examples });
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

/** The grammar for a field of an object, or undefined if the field holds data. */
export function fieldGrammar(grammar: Grammar, key: string): Grammar | undefined {
  return (
    grammar.fields.get(key) ??
    (grammar.others && !(grammar.extensible && key.startsWith('x-')) ? grammar.others : undefined)
  );
}

/** The grammar that applies after stepping through these keys, or undefined if they lead into data. */
export function grammarAt(root: Grammar, keys: readonly string[]): Grammar | undefined {
  let grammar: Grammar | undefined = root;
  for (const key of keys)
    grammar = grammar && (fieldGrammar(grammar, key) ?? (/^\d+$/.test(key) ? grammar.items : undefined));
  return grammar;
}
