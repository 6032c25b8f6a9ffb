import { OasError } from './error.ts';
import { placeAt } from './place.ts';

/**
 * The text of bytes that a user gave: UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it. `name` is for
 * the error that other bytes get.
 */
export function decodeText(bytes: Uint8Array, name = 'the input'): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    const hint = 'if it is compressed, unpack it; if it is in another encoding, save it as UTF-8';
    const lossy = new TextDecoder().decode(bytes);
    const at = placeAt(name, lossy, Math.max(0, lossy.indexOf('\uFFFD')));
    throw new OasError('not_text', `${name} is not UTF-8 or UTF-16 text`, { at, hint, cause });
  }
}

/** Text or bytes that a user gave, as text without a byte order mark. */
export function textOf(content: Uint8Array | string, name: string): string {
  return typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeText(content, name);
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}
