import type { Action, ActionResponse, MediaType } from '@oas/model';
import { matchMediaType, mediaKind } from '@oas/serialize';
import { isTextual, type Place } from '../schema-checker.ts';

/** What the document says of a response with one status and content type. */
export interface Expectation {
  /** Whether a code, a range or `default` covers the status. */
  declared: boolean;
  /** The type to decode by: the actual one, or the declared one if the response names none. */
  type: string | undefined;
  media: MediaType | undefined;
  /** Set when `media` is only a stand-in, because the actual type is of a kind that nothing declares. */
  wrongType: string | undefined;
  place: Place;
}

/** Finds the expectation for a status and a `Content-Type`. */
export type ResponseMatcher = (status: number, contentType: string | undefined) => Expectation;

/** Plans the matching of one action. It remembers its last answer, which is nearly always the next one too. */
export function planResponses({ responses }: Action): ResponseMatcher {
  let last: { status: number; contentType: string | undefined; expectation: Expectation } | undefined;
  return (status, contentType) => {
    if (last?.status !== status || last.contentType !== contentType) {
      const response = responses[status] ?? responses[`${Math.floor(status / 100)}XX`] ?? responses.default;
      last = { status, contentType, expectation: expect(response, contentType) };
    }
    return last.expectation;
  };
}

function expect(response: ActionResponse | undefined, actual: string | undefined): Expectation {
  const content = response?.content ?? {};
  const types = Object.keys(content);
  const [first] = types;
  const type = actual ?? (first?.includes('*') ? undefined : first);
  // Servers answer `application/json` for a declared `application/vnd.api+json`, and the other way round.
  const key =
    type === undefined
      ? first
      : (matchMediaType(types, type) ?? types.find((candidate) => mediaKind(candidate) === mediaKind(type)));
  const used = key ?? first;
  return {
    declared: response !== undefined,
    type,
    media: used === undefined ? undefined : content[used],
    wrongType: key === used ? undefined : `is ${type}, but the document declares ${types.join(', ')}`,
    place: { in: 'response', path: '', direction: 'response', text: type === undefined || isTextual(type) },
  };
}
