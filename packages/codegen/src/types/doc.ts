import { exactKeywords, type Schema } from '@oas/model';
import type { Doc } from '../text/comment.ts';
import { literal } from '../text/literal.ts';

/** Formats that the type itself already shows. */
const EVIDENT_FORMATS = new Set(['binary', 'int32', 'int64', 'float', 'double', 'int-or-string']);

/** The comment for a schema. What a parameter or body says of itself comes first. */
export function docOf(
  schema: Schema | undefined,
  holder?: { description?: string; deprecated?: boolean },
): Doc | undefined {
  const own = typeof schema === 'object' ? schema : {};
  const text = holder?.description ?? own.description ?? own.title;
  const format = own.format === undefined || EVIDENT_FORMATS.has(own.format) ? undefined : own.format;
  const fallback = own.default === undefined ? undefined : literal(exactKeywords(own).default);
  const deprecated = holder?.deprecated || own.deprecated;
  return text || format || fallback || deprecated ? { text: [text], format, default: fallback, deprecated } : undefined;
}
