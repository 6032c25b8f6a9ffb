import { readdirSync, readFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const schemas = new URL('../schemas/', import.meta.url);

/** The names of the formats that have a JSON Schema. */
export const formats: string[] = readdirSync(schemas).map((file) => file.replace('.schema.json', ''));

/** Where the types of a format are kept. */
export const typesFile = (format: string): URL => new URL(`../src/generated/${format}.ts`, import.meta.url);

/** The source text of a format's types. */
export function formatTypes(format: string): Promise<string> {
  const text = readFileSync(new URL(`${format}.schema.json`, schemas), 'utf8');
  const imports = text.includes('"tsType": "Schema"') ? "\nimport type { Schema } from '../schema/types.ts';" : '';
  return compile(JSON.parse(text), format, {
    bannerComment: `// Generated from schemas/${format}.schema.json. Do not edit.${imports}`,
    style: { singleQuote: true, printWidth: 120 },
  });
}
