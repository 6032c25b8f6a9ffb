import { childPointer, isObject, setOwn } from '@oas/core';
import type { Schema } from '@oas/model';
import { toText } from '../../reading/fields.ts';
import { toUnicodePattern } from '../regex.ts';
import type { KeywordReader, Site } from '../site.ts';

/** Reads `pattern`. */
export const pattern: KeywordReader = (value, site) => {
  const written = toText(value);
  if (written === undefined) return false;
  const source = usablePattern(site, written, 'schema.pattern', `${site.pointer}/pattern`);
  if (source !== undefined) site.out.pattern = source;
  return true;
};

/** Reads `patternProperties`. */
export const patternProperties: KeywordReader = (value, site) => {
  if (!isObject(value)) return false;
  const schemas: Record<string, Schema> = {};
  for (const [written, schema] of Object.entries(value)) {
    const at = childPointer(site.pointer, 'patternProperties', written);
    const source = usablePattern(site, written, 'schema.pattern-properties', at);
    // Any name might have matched a lost pattern, so none may be refused as an additional property.
    if (source === undefined) setOwn(schemas, '', true);
    else setOwn(schemas, source, site.child(schema, 'patternProperties', written));
  }
  site.out.patternProperties = schemas;
  return true;
};

function usablePattern(
  { context }: Site,
  written: string,
  construct: 'schema.pattern' | 'schema.pattern-properties',
  at: string,
): string | undefined {
  const source = toUnicodePattern(written);
  if (source === undefined) {
    context.note('loosened', construct, at, 'the pattern is not an ECMA-262 regular expression; it is not checked');
  } else if (source !== written) {
    context.note('repaired', construct, at, `the pattern is not in ECMA-262 Unicode syntax; read as ${source}`);
  }
  return source;
}
