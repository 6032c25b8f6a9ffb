import { matchMediaType, mediaKind } from '@oas/core';
import { type Action, type ActionResponse, type MediaType, successResponses } from '@oas/model';
import { isTextual, type Place } from '../schema-checker.ts';

/** What the document says of a response with one status and content type. */
export interface Expectation {
  /** Whether a code, a range or `default` covers the status. */
  declared: boolean;
  /** Whether the document describes a success with this status. Beside a declared 2xx, `default` describes errors. */
  isDescribedSuccess: boolean;
  /** The type to decode by: the actual one, or the declared one if the response names none. */
  type: string | undefined;
  /** The media types and ranges that the response declares. */
  offered: string[];
  /** The one of `offered` that `media` stands under. */
  key: string | undefined;
  /** For an undeclared 2xx, this is taken from the action's first success, as the generated types do. */
  media: MediaType | undefined;
  /** Set when `media` is only a stand-in, because the actual type is of a kind that nothing declares. */
  wrongType: string | undefined;
  place: Place;
}

/** Finds the expectation for a status and a `Content-Type`. */
export type ResponseMatcher = (status: number, contentType: string | undefined) => Expectation;

/** Whether a status is a 2xx. */
export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

/** Plans the matching of one action. It remembers its last answer, which is nearly always the next one too. */
export function planResponses({ responses }: Action): ResponseMatcher {
  let last: { status: number; contentType: string | undefined; expectation: Expectation } | undefined;
  return (status, contentType) => {
    if (last?.status !== status || last.contentType !== contentType) {
      const response = responses[status] ?? responses[`${Math.floor(status / 100)}XX`] ?? responses.default;
      const successes = isSuccess(status) ? successResponses(responses).map(([, success]) => success) : [];
      const expectation: Expectation = {
        declared: response !== undefined,
        isDescribedSuccess: response !== undefined && successes.includes(response),
        ...matchContent(response ?? successes.find(({ content }) => content), contentType),
      };
      last = { status, contentType, expectation };
    }
    return last.expectation;
  };
}

function matchContent(
  response: ActionResponse | undefined,
  actual: string | undefined,
): Omit<Expectation, 'declared' | 'isDescribedSuccess'> {
  const content = response?.content ?? {};
  const offered = Object.keys(content);
  const [first] = offered;
  const type = actual ?? (first?.includes('*') ? undefined : first);
  // Servers answer `application/json` for a declared `application/vnd.api+json`, and the other way round.
  const matched =
    type === undefined
      ? first
      : (matchMediaType(offered, type) ?? offered.find((candidate) => mediaKind(candidate) === mediaKind(type)));
  const key = matched ?? first;
  return {
    type,
    offered,
    key,
    media: key === undefined ? undefined : content[key],
    wrongType: matched === key ? undefined : `is ${type}, but the document declares ${offered.join(', ')}`,
    place: { in: 'response', path: '', direction: 'response', text: type === undefined || isTextual(type) },
  };
}
