/** A family of media types that are written and read in the same way. */
export type MediaKind =
  'json' | 'text' | 'xml' | 'form' | 'multipart' | 'json-lines' | 'json-seq' | 'event-stream' | 'binary';

/** The first that matches counts. */
const KINDS: [RegExp, MediaKind][] = [
  [/^multipart\//, 'multipart'],
  [/[/+](x-)?(jsonl|ndjson|json-?lines)$|\/(x-)?stream\+json$/, 'json-lines'],
  [/[/+]json-seq$/, 'json-seq'],
  [/[/+](x-)?json$|\/x-amz-json-/, 'json'],
  [/[/+]xml$/, 'xml'],
  [/\/x-www-form-urlencoded$/, 'form'],
  [/^text\/event-stream$/, 'event-stream'],
  [/^text\/|[/+](x-)?(yaml|toml|csv|javascript|graphql|sql|jsonpath|jwt|sdp)$/, 'text'],
];

/** A media type in lower case, without its parameters. */
export const essenceOf = (type: string): string => type.replace(/;.*/s, '').trim().toLowerCase();

/** The family of a media type. One that is not known is `binary`. */
export function mediaKind(type: string): MediaKind {
  if (type === 'application/json') return 'json';
  const essence = essenceOf(type);
  return KINDS.find(([pattern]) => pattern.test(essence))?.[1] ?? 'binary';
}
