// Generated from schemas/fixture.schema.json. Do not edit.

/**
 * One construct of OpenAPI: its row in the coverage table, and the cases that prove it.
 */
export interface Fixture {
  row: ConstructRow;
  cases?: FixtureCase[];
}
/**
 * A row of the coverage table.
 */
export interface ConstructRow {
  /**
   * The object of the specification, or the kind of construct.
   */
  object: string;
  field: string;
  /**
   * The versions that have it, as `2.0, 3.0+`.
   */
  versions: string;
  /**
   * The heading in the specification.
   */
  section: string;
  /**
   * `converted` is covered by way of OpenAPI 3, and `not-needed` has no effect on a call.
   */
  status: 'covered' | 'converted' | 'partial' | 'not-needed' | 'skipped';
  /**
   * What a `partial` or `skipped` construct cannot do.
   */
  limitation?: string;
  /**
   * What a user should know, or why it is `not-needed`.
   */
  note?: string;
  /**
   * A JSONPath that finds the construct in a document. Deleting what it finds must make a case fail.
   */
  selector?: string;
  /**
   * Why deleting the construct changes nothing, as with a default that is spelt out.
   */
  neutral?: string;
  /**
   * Other fixtures whose cases assert this row too.
   */
  provedBy?: string[];
}
/**
 * A minimal document, and what must follow from it. The host `api.test` stands for the loopback server, and `secure.test` for its TLS side.
 */
export interface FixtureCase {
  /**
   * The rule that it asserts.
   */
  name: string;
  /**
   * Where the expected values come from, if not from the section of the row.
   */
  source?: string;
  /**
   * It is run once for each. Default: those of the row.
   */
  versions?: string;
  /**
   * The method and path of the operation, whose id is `run`. Default: `GET /p`, or `POST /p` with a body.
   */
  at?: string;
  /**
   * The one parameter of the operation.
   */
  parameter?: {
    [k: string]: unknown;
  };
  /**
   * The schema of its JSON body.
   */
  schema?: unknown;
  /**
   * The `content` of its body.
   */
  content?: {
    [k: string]: unknown;
  };
  /**
   * Its other fields. It answers 204 unless these have `responses`.
   */
  operation?: {
    [k: string]: unknown;
  };
  /**
   * Fields of the root object. With `paths`, no operation is added. References may name files in the folder of the fixture.
   */
  document?: {
    [k: string]: unknown;
  };
  /**
   * The whole document as typed, in place of all the above.
   */
  text?: string;
  /**
   * The document breaks the official schema on purpose.
   */
  faulty?: boolean;
  /**
   * The path on the loopback server that the document is fetched from.
   */
  fetchedFrom?: string;
  /**
   * Environment variables. The connector id is `demo`.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * Options of the client.
   */
  client?: {
    [k: string]: unknown;
  };
  built?: FixtureBuild;
  /**
   * Values of the parameter, or else of the body, that must be sent.
   */
  accepts?: unknown[];
  /**
   * Values that must be refused, with nothing sent.
   */
  rejects?: unknown[];
  /**
   * `accepts` and `rejects` are payloads of this webhook or callback.
   */
  webhook?: string;
  /**
   * Why the generated types need not admit the inputs that are sent.
   */
  untyped?: string;
  /**
   * Why a tool does not, by design, behave as the calls say.
   */
  notThroughMcp?: string;
  calls?: FixtureCall[];
}
/**
 * What compiling must give. An object lists only the keys that matter.
 */
export interface FixtureBuild {
  /**
   * The manifest.
   */
  manifest?: {
    [k: string]: unknown;
  };
  /**
   * Its first action.
   */
  action?: {
    [k: string]: unknown;
  };
  /**
   * The document as OpenAPI 3.0.
   */
  converted?: {
    [k: string]: unknown;
  };
  /**
   * The inputs of the request examples.
   */
  examples?: unknown[];
  /**
   * Every diagnostic, as `partial schema.pattern`.
   */
  issues?: string[];
  /**
   * Texts in the generated declarations, or in their JSDoc. Indentation does not count.
   */
  types?: string[];
  /**
   * The MCP tool of its first action: `description`, `inputSchema` and `annotations`.
   */
  tool?: {
    [k: string]: unknown;
  };
  /**
   * Part of the message with which the options of the client are refused.
   */
  refusal?: string;
}
/**
 * One call.
 */
export interface FixtureCall {
  /**
   * Default: `run`.
   */
  action?: string;
  /**
   * The input, as JSON.
   */
  input?: {
    [k: string]: unknown;
  };
  /**
   * Options of the call.
   */
  options?: {
    [k: string]: unknown;
  };
  /**
   * Exchanges that come first, as for a token.
   *
   * Items: A request and its reply.
   */
  before?: {
    request: FixtureRequest;
    reply: FixtureReply;
  }[];
  request?: FixtureRequest;
  reply?: FixtureReply;
  result?: FixtureResult;
}
/**
 * What must arrive. A list gives the spellings that the specification allows.
 */
export interface FixtureRequest {
  method?: string;
  /**
   * The path and query.
   */
  url?: string | string[];
  /**
   * By lower-case name; null for one that must be absent.
   */
  headers?: {
    [k: string]: string | string[] | null;
  };
  /**
   * Texts within headers.
   */
  headersInclude?: {
    [k: string]: string[];
  };
  /**
   * The body as UTF-8.
   */
  body?: string | string[];
  /**
   * The body as bytes.
   */
  base64?: string;
  /**
   * The body, parsed.
   */
  json?: unknown;
  /**
   * Some fields of a URL-encoded body.
   */
  form?: {
    [k: string]: string;
  };
  /**
   * The parts of a multipart body.
   */
  parts?: FixturePart[];
  /**
   * Whether it came over TLS.
   */
  tls?: boolean;
  /**
   * Whether one was presented.
   */
  clientCertificate?: boolean;
}
/**
 * One part of a multipart body.
 */
export interface FixturePart {
  name?: string;
  filename?: string;
  /**
   * Without parameters; `text/plain` if the part has none.
   */
  contentType?: string;
  /**
   * By lower-case name.
   */
  headers?: {
    [k: string]: string;
  };
  text?: string;
  parts?: FixturePart[];
}
/**
 * What the server answers. Default: 204.
 */
export interface FixtureReply {
  status: number;
  /**
   * By name.
   */
  headers?: {
    [k: string]: string;
  };
  body?: string;
  /**
   * The body as bytes.
   */
  base64?: string;
  /**
   * The body, sent as `application/json`.
   */
  json?: unknown;
}
/**
 * What the call must give. A `validation_error` with no `reply` must send nothing.
 */
export interface FixtureResult {
  /**
   * Default: `ok`.
   */
  outcome?: 'ok' | 'http_error' | 'unexpected_status' | 'validation_error' | 'transport_error' | 'business_error';
  /**
   * Some of the headers.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * The body, with bytes as base64.
   */
  body?: unknown;
  /**
   * Whether there are validation errors. Default: only for a `validation_error`.
   */
  mismatch?: boolean;
  /**
   * Part of the error message.
   */
  message?: string;
}
