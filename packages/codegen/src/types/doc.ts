import type { Schema, SchemaObject } from '@oas/model';
import { commentsOn, labelledValues } from '@oas/model/all-keywords';
import { type Doc, oneLine } from '../text/comment.ts';
import { literal } from '../text/literal.ts';

/** The comment for a schema. What a parameter or body says of itself comes first. */
export function docOf(
  schema: Schema | undefined,
  holder?: { description?: string; deprecated?: boolean },
): Doc | undefined {
  const own = typeof schema === 'object' ? schema : {};
  const comments = commentsOn(own);
  const summaries = holder?.description === undefined ? comments.map(({ summary }) => summary) : [holder.description];
  const text = [...summaries, ...comments.map(({ note }) => note), listOfValues(own)];
  const format = comments.find((comment) => comment.format)?.format;
  const given = comments.find((comment) => comment.default !== undefined);
  const fallback = given && literal(given.default);
  const deprecated = holder?.deprecated || comments.some((comment) => comment.deprecated);
  return text.some(Boolean) || format || fallback || deprecated
    ? { text, format, default: fallback, deprecated }
    : undefined;
}

/** The labelled values as a Markdown list. An item or alternative has no comment of its own, so its values count too. */
function listOfValues(schema: SchemaObject): string | undefined {
  const lines = labelledValues(schema).map(({ value, name, description }) =>
    oneLine(`- \`${literal(value)}\`${name && ` (${name})`}${description && `: ${description}`}`),
  );
  if (lines.length > 0) return lines.join('\n');
  const { items, anyOf = [], oneOf = [] } = schema;
  const inner = [items, ...anyOf, ...oneOf].flatMap((part) => (typeof part === 'object' && listOfValues(part)) || []);
  return inner.join('\n') || undefined;
}
