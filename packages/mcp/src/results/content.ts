import type { CallToolResult } from '@modelcontextprotocol/server';
import { isObject } from '@oas/core';
import type { Effect } from '@oas/model';
import { printableJson, type Result, succeeded, toJsonResult } from '@oas/runtime';
import { shorten } from '../descriptions.ts';
import { type Cut, cut, sizeOf } from './cut.ts';
import { select } from './select.ts';

/** How a result is to be shown. */
export interface Presentation {
  maxBytes?: number | undefined;
  effect?: Effect;
  /** The paths to keep, and the name of the argument that takes them. */
  fields?: string[];
  fieldsArgument?: string | undefined;
}

/** Claude Code cuts a result at 25,000 tokens, and dense JSON has about two bytes to a token. */
const DEFAULT_MAX_BYTES = 40_000;
const MIN_MAX_BYTES = 4_000;

/** 5 MB in base64, the most that model APIs take. */
const MAX_MEDIA_BYTES = 3_750_000;

/** The image types that model APIs take. Another would fail the whole conversation, so it stays base64 text. */
const MEDIA = [
  { type: 'image', pattern: /^image\/(png|jpeg|gif|webp)\b/i },
  { type: 'audio', pattern: /^audio\/[\w.+-]+/i },
] as const;

/** Headers for browsers and proxies, which would only cost tokens. */
const NOISE =
  /^(access-control-.*|content-security-policy.*|cross-origin-.*|strict-transport-security|x-frame-options|x-xss-protection|x-content-type-options|referrer-policy|permissions-policy|report-to|nel|alt-svc|vary|connection|keep-alive|transfer-encoding)$/;

const MAX_LISTED = 10;

/** A value as the text of a tool's result. */
export const jsonContent = (value: unknown): CallToolResult => ({
  content: [{ type: 'text', text: printableJson(value) }],
});

/** A result as a tool returns it: bounded JSON text, after the image or sound if the body is one. */
export function present(result: Result, presentation: Presentation = {}): CallToolResult {
  const maxBytes = Math.max(presentation.maxBytes ?? DEFAULT_MAX_BYTES, MIN_MAX_BYTES);
  const ok = succeeded(result);
  const media = mediaOf(result);
  const { body, body_encoding, error } = toJsonResult(media ? { ...result, body: null } : result);
  // The paths describe a success: an error's body would be emptied by them.
  const selection = select(body, ok && !media ? (presentation.fields ?? []) : []);

  const warnings = [...(result.warnings ?? [])];
  if (ok && error) warnings.push(`the call succeeded, though ${error.message}`);
  if (selection.unmatched.length > 0) warnings.push(unmatchedWarning(selection.unmatched, body));
  const headers = cut(
    Object.fromEntries(Object.entries(result.headers).filter(([name]) => !NOISE.test(name))),
    maxBytes / 8,
  );
  if (headers.cuts.length > 0) warnings.push('the headers are cut');
  const faults = result.validation_errors.length;
  if (faults > MAX_LISTED) warnings.push(`only the first of ${faults} validation errors are shown`);
  const envelope = {
    outcome: result.outcome,
    status_code: result.status_code,
    ...(error && !ok && { error: { code: error.code, message: cut(error.message, maxBytes / 8).value } }),
    ...(warnings.length > 0 && { warnings: cut(warnings, maxBytes / 16).value }),
    headers: headers.value,
    validation_errors: cut(result.validation_errors.slice(0, MAX_LISTED), maxBytes / 8).value,
    body_encoding,
  };

  const room = maxBytes - sizeOf({ ...envelope, body: null }, maxBytes);
  const noteRoom = Math.min(maxBytes / 4, 1_500);
  const { value, cuts } = cut(
    selection.value,
    sizeOf(selection.value, room) <= room ? room : room - noteRoom,
    selection.starts,
  );
  const truncated = cuts.length > 0 ? explainCuts(cuts, noteRoom, presentation) : undefined;
  const { content } = jsonContent({ ...envelope, truncated, body: value });
  return { content: media ? [media, ...content] : content, isError: !ok };
}

function mediaOf({ body, headers }: Result): CallToolResult['content'][number] | undefined {
  if (!(body instanceof Uint8Array) || body.length > MAX_MEDIA_BYTES) return undefined;
  for (const { type, pattern } of MEDIA) {
    const mimeType = pattern.exec(String(headers['content-type']))?.[0].toLowerCase();
    if (mimeType) return { type, mimeType, data: Buffer.from(body).toString('base64') };
  }
  return undefined;
}

function unmatchedWarning(paths: string[], body: unknown): string {
  const [sample] = [body].flat();
  const keys = isObject(sample) ? `; it has ${Object.keys(sample).join(', ')}` : '';
  return shorten(`the body has nothing at ${paths.join(', ')}${keys}`, 1_000);
}

function explainCuts(cuts: Cut[], room: number, { effect, fieldsArgument = '_fields' }: Presentation): object {
  const how =
    effect === 'write'
      ? 'The call has had its effect: do not repeat it to see more. Get the rest through an action that reads.'
      : `Call again with a "rest" path in ${fieldsArgument}, or name there only the fields that you need, or ask the API for a smaller page.`;
  const listed = cuts.slice(0, MAX_LISTED);
  while (listed.length > 0 && sizeOf(listed, room) > room - how.length - 100) listed.pop();
  return { left_out: listed, ...(cuts.length > listed.length && { more_places: cuts.length - listed.length }), how };
}
