import type { JsonResult } from '@oas/runtime';
import type { Arrival } from '../server/server.ts';

/** All that one call sent and gave, in a form that is the same each time. */
export interface Transcript {
  requests: object[];
  result: JsonResult;
}

/** What differs from call to call: a multipart boundary, Digest's answer, and an AWS signature with its time. */
const UNSTEADY = /[\da-f]{24,}|(?<=\bcnonce=")[^"]+|\b\d{8}(T\d{6}Z|(?=\/))/g;

const steady = (text: string): string => text.replace(UNSTEADY, '…');

/** The transcript of a call. */
export function transcriptOf(arrivals: readonly Arrival[], result: JsonResult): Transcript {
  const requests = arrivals.map(({ headers, body, ...rest }) => ({
    ...rest,
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, steady(value)])),
    body: steady(body.toString('latin1')),
  }));
  return { requests, result };
}
