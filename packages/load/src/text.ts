import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { OasError } from '@oas/core';
import { placeAt } from './positions.ts';

/** Decodes UTF-8, or the encoding that a byte order mark names. `name` is for the error that other bytes get. */
export function decodeText(bytes: Uint8Array, name = 'the input'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const hint = 'if it is compressed, unpack it; if it is in another encoding, save it as UTF-8';
    const lossy = new TextDecoder().decode(bytes);
    const at = placeAt(name, lossy, Math.max(0, lossy.indexOf('\uFFFD')));
    throw new OasError('not_text', `${name} is not UTF-8 or UTF-16 text`, { at, hint, cause });
  }
}
