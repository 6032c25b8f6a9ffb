import { joinBytes } from '@oas/core';
import type { Deadline } from '../call/deadline.ts';
import { CallFailure } from '../failure.ts';

/** Reads a streamed body to its end. */
export async function buffered(
  body: AsyncIterable<Uint8Array>,
  maxBytes: number,
  deadline: Deadline,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    deadline.claim();
    size += chunk.length;
    if (size > maxBytes) throw new CallFailure('response_too_large', `the response is larger than ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return joinBytes(chunks);
}
