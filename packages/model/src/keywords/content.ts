import { type Assertion, assertion, failuresOf } from '../checking/assertion.ts';
import { isBase64 } from '../checking/bytes.ts';
import type { Check } from '../checking/check.ts';
import { readSchema, readText } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';
import { keywordValues } from '../showing/tool.ts';

/** JSON Schema Validation, section 8.3. */
export const contentEncodingKeyword: Keyword<'contentEncoding'> = {
  name: 'contentEncoding',
  construct: 'schema.content-encoding',
  after: ['format'],
  read: readText,
  tool: (value) =>
    keywordValues(value, 'contentEncoding')[0] === 'base64' ? { keywords: { contentEncoding: 'base64' } } : undefined,
};

/** JSON Schema Validation, section 8.4. */
export const contentMediaTypeKeyword: Keyword<'contentMediaType'> = {
  name: 'contentMediaType',
  construct: 'schema.content-media-type',
  read: readText,
};

/** JSON Schema Validation, section 8.5. */
export const contentSchemaKeyword: Keyword<'contentSchema'> = {
  name: 'contentSchema',
  construct: 'schema.content-schema',
  since: 2019,
  read: readSchema,
};

/** Validates base64 and JSON within a string in `strict` mode. JSON Schema makes these keywords annotations. */
export const contentCheck: Check = {
  keywords: ['contentEncoding', 'contentSchema'],
  stage: 'logic',
  compile({ contentEncoding, contentMediaType = '', contentSchema }, compiler) {
    if (!compiler.strict) return [];
    const isJson = !contentEncoding && /[/+]json\s*(;|$)/i.test(contentMediaType);
    return [
      contentEncoding === 'base64' && assertion(isBase64, 'must be base64'),
      isJson && contentSchema !== undefined && embeddedJson(compiler.compile(contentSchema)),
    ];
  },
};

function embeddedJson(content: Assertion): Assertion {
  const parse = (text: unknown): unknown => {
    try {
      return JSON.parse(String(text));
    } catch {
      return undefined;
    }
  };
  return {
    holds(value) {
      if (typeof value !== 'string') return true;
      const parsed = parse(value);
      return parsed !== undefined && content.holds(parsed);
    },
    explain(value) {
      const parsed = parse(value);
      const [first] = parsed === undefined ? [] : failuresOf(content, parsed);
      const message = first ? `holds JSON in which ${first.path || 'the value'} ${first.message}` : 'must hold JSON';
      return [{ path: '', message }];
    },
  };
}
