import { joinBytes } from '@oas/core';
import type { Mask } from './mask.ts';

/** A text with neither a line end nor a comma is handed on in pieces of this size. */
const MAX_HELD = 2 ** 20;

/**
 * The chunks of a text, masked. What follows the last line end or comma waits for the next chunk, since a secret may be
 * split between the two. `onMask` is called for each piece that is changed.
 */
export async function* maskedText(
  chunks: AsyncIterable<Uint8Array>,
  mask: Mask,
  onMask: () => void,
): AsyncGenerator<Uint8Array> {
  const masked = (pieces: Uint8Array[]): Uint8Array => {
    const piece = joinBytes(pieces);
    const shown = mask.bytes(piece);
    if (shown !== piece) onMask();
    return shown;
  };
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    const boundary = Math.max(chunk.lastIndexOf(0x0a), chunk.lastIndexOf(0x2c)) + 1;
    const cut = boundary === 0 && size > MAX_HELD ? chunk.length : boundary;
    if (cut > 0) {
      yield masked([...held, chunk.subarray(0, cut)]);
      held = [];
      size = chunk.length - cut;
    }
    held.push(chunk.subarray(cut));
  }
  if (size > 0) yield masked(held);
}
