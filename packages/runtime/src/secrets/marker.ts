import { bytesOf, childPointer, indexOfBytes, isBytes, isObject, isStream, joinBytes } from '@oas/core';
import { allSpellings } from '@oas/egress';
import type { Input } from '@oas/model';
import { invalidInput, LOCATIONS } from '../failure.ts';
import type { PreparedRequest } from '../request/prepare.ts';
import type { ValidationError } from '../result.ts';

/** No encoding changes these characters. They are joined here so that this code, as a file, can itself be uploaded. */
const CORE = ['oas', 'masked', 'secret'].join('-');

/** What stands in place of a secret. */
export const MARKER = `***${CORE}***`;

/** Also in base64, in which many APIs take the content of a file. */
const SPELLED = new RegExp([...new Set(allSpellings(CORE))].map((form) => form.replaceAll('+', '\\+')).join('|'));

/** Many encoders break base64 into lines. In a request the break stands as it is, or escaped for JSON or a URL. */
const LINE_BREAK = /[\r\n]|\\[rn]|%0[AD]/g;

const MESSAGE =
  'holds the marker of a masked secret, which would be stored in place of the secret: give the real value, or leave this part out';

/**
 * The request, unless it holds the marker: reading, editing and writing back must not replace a secret with its mask.
 * A streamed body is looked at as it goes, and ends before the marker is sent.
 */
export function withoutMarker(request: PreparedRequest, input: Input): PreparedRequest {
  const { path, headers, body } = request;
  const isStreamed = isStream(body);
  const isMarked = holdsMarker(path) || holdsMarker(body) || Object.values(headers).some(holdsMarker);
  if (!isMarked && !isStreamed) return request;
  const errors = LOCATIONS.flatMap((location) => markedPlaces(location, input[location], ''));
  if (errors.length > 0) throw invalidInput(errors);
  if (isMarked || !isStreamed) throw invalidInput([{ in: 'input', path: '', message: MESSAGE }]);
  return { ...request, body: { [Symbol.asyncIterator]: () => unmarkedChunks(body) } };
}

function holdsMarker(value: unknown): boolean {
  if (typeof value === 'string') return value.length >= CORE.length && SPELLED.test(value.replace(LINE_BREAK, ''));
  return isBytes(value) && indexOfBytes(value, bytesOf(CORE)) !== -1;
}

function markedPlaces(location: ValidationError['in'], value: unknown, path: string): ValidationError[] {
  if (holdsMarker(value)) return [{ in: location, path, message: MESSAGE }];
  // Streams and files are objects too, but only a plain one has been serialized by its properties.
  const isPlain = isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => markedPlaces(location, item, childPointer(path, key)));
}

async function* unmarkedChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let tail: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    const seam = joinBytes([tail, chunk.subarray(0, CORE.length)]);
    if (holdsMarker(seam) || holdsMarker(chunk)) throw invalidInput([{ in: 'body', path: '', message: MESSAGE }]);
    tail = joinBytes([tail, chunk.subarray(-CORE.length)]).subarray(-CORE.length);
    yield chunk;
  }
}
