// Encoding Object, `headers`.
import type { PartHeaders, Slot } from '../codecs/codec.ts';
import { SerializeError } from '../errors.ts';
import type { HeaderObject, Resolve } from '../openapi.ts';
import { planContent, writeBasicContent } from '../parameters/content.ts';
import { planStyle } from '../parameters/styles.ts';
import { dereference } from '../references.ts';
import { SchemaView } from '../schema/view.ts';
import { entriesOf, own } from '../values.ts';

/** Header lines by lower-case name. */
export type HeaderLines = Map<string, [name: string, value: string]>;

/** The caller's headers for one part. */
export function givenHeaders(all: PartHeaders | undefined, key: string, index = 0): Record<string, unknown> {
  const headers = [own(all, key) ?? {}].flat();
  return headers[Array.isArray(own(all, key)) ? index : 0] ?? {};
}

/** The caller's headers for the parts within one part. */
export function nestedHeaders(all: PartHeaders | undefined, key: string): PartHeaders | undefined {
  const nested = Object.entries(all ?? {}).filter(([path]) => path.startsWith(`${key}/`));
  return all && Object.fromEntries(nested.map(([path, headers]) => [path.slice(key.length + 1), headers]));
}

/** Refuses headers for a part that is not there, which would be lost. */
export function checkPartsExist(all: PartHeaders | undefined, value: object): void {
  const keys = Object.keys(value);
  const stray = Object.keys(all ?? {}).find((path) => !keys.some((key) => `${path}/`.startsWith(`${key}/`)));
  if (stray !== undefined)
    throw new SerializeError(`the partHeaders option names ${JSON.stringify(stray)}, which is not a part`);
}

/** The caller's headers, and the declared ones that can have only one value. */
export function headerLines({ encoding, view: { resolve } }: Slot, given: Record<string, unknown>): HeaderLines {
  const values = new Map(entriesOf(given).map(([name, value]) => [name.toLowerCase(), { name, value }]));
  const lines: HeaderLines = new Map();
  const add = (name: string, value: unknown, { explode, content }: HeaderObject): void => {
    const parameter = { name, in: 'header', explode, content };
    const text = (content ? planContent(parameter, writeBasicContent, resolve) : planStyle(parameter))(value);
    if (text !== undefined) lines.set(name.toLowerCase(), [name, text]);
  };

  for (const [name, declared] of Object.entries(encoding.headers ?? {})) {
    const key = name.toLowerCase();
    if (key === 'content-type') continue; // The specification says to ignore it here.
    const header = dereference<HeaderObject>(declared, resolve);
    const chosen = values.get(key)?.value;
    const value = chosen ?? onlyValue(header, resolve);
    // The caller's string is the header as written, which JSON content must not quote again.
    if (value !== undefined) add(name, value, typeof chosen === 'string' ? {} : header);
    values.delete(key);
  }
  for (const { name, value } of values.values()) add(name, value, {});
  return lines;
}

/** Refuses a part that lacks a required header. */
export function checkRequired({ encoding, view }: Slot, lines: HeaderLines): void {
  for (const [name, header] of Object.entries(encoding.headers ?? {})) {
    const key = name.toLowerCase();
    if (key !== 'content-type' && !lines.has(key) && dereference<HeaderObject>(header, view.resolve).required) {
      throw new SerializeError(`needs the part header ${name}; give it in the partHeaders option`);
    }
  }
}

function onlyValue(header: HeaderObject, resolve: Resolve | undefined): unknown {
  const view = new SchemaView([header.schema ?? Object.values(header.content ?? {})[0]?.schema], resolve);
  const values = view.certain.map((schema) => (schema.const === undefined ? schema.enum : [schema.const]));
  const only = values.find((allowed) => allowed?.length === 1)?.[0];
  // A double this large may be a rounding of what the document says.
  return typeof only === 'number' && Math.abs(only) > Number.MAX_SAFE_INTEGER ? undefined : only;
}
