import type { Transform } from 'node:stream';
import type * as Zlib from 'node:zlib';
import { EgressError } from '../../error.ts';
import { describeFault } from '../faults.ts';

type Body = AsyncIterableIterator<Uint8Array>;

/** Node has zstd from 22.15. */
type Codecs = typeof Zlib & { createZstdDecompress?: (options: object) => Transform };

/** Every coding costs memory, and no real server stacks more. */
const MAX_CODINGS = 3;
const OPTIONS = { chunkSize: 64 * 1024 };

const DECODERS = new Map<string, (zlib: Codecs, firstByte: number) => Transform | undefined>([
  ['gzip', (zlib) => zlib.createGunzip(OPTIONS)],
  ['x-gzip', (zlib) => zlib.createGunzip(OPTIONS)],
  // RFC 9110 section 8.4.1.2: some servers leave out the zlib wrapper, whose low four bits are always 8.
  ['deflate', (zlib, first) => ((first & 0x0f) === 8 ? zlib.createInflate(OPTIONS) : zlib.createInflateRaw(OPTIONS))],
  ['br', (zlib) => zlib.createBrotliDecompress(OPTIONS)],
  ['zstd', (zlib) => zlib.createZstdDecompress?.(OPTIONS)],
]);

/** The compressions that a `Content-Encoding` names, in the order applied. Servers also put charsets there. */
export function contentCodings(header: string | string[] | undefined): string[] {
  if (header === undefined) return [];
  const names = String(header).toLowerCase().split(',');
  return names.map((name) => name.trim()).filter((name) => DECODERS.has(name));
}

/** Undoes the codings as the chunks are read, so that a reader who stops also stops the work. */
export function decompress(source: Body, codings: string[], origin: string): Body {
  if (codings.length === 0) return source;
  const output = decodeAll(source, codings, origin);
  const body: Body = {
    next: () => output.next(),
    // A generator that has not started would not close its source.
    return: async () => {
      await source.return?.();
      return output.return(undefined);
    },
    [Symbol.asyncIterator]: () => body,
  };
  return body;
}

async function* decodeAll(source: Body, codings: string[], origin: string): AsyncGenerator<Uint8Array> {
  try {
    if (codings.length > MAX_CODINGS) throw new Error(`it has more than ${MAX_CODINGS} content codings`);
    yield* codings.reduceRight<Body>(decode, source);
  } catch (error) {
    if (error instanceof EgressError) throw error;
    const message = `could not decompress the response from ${origin}: ${describeFault(error)}`;
    throw new EgressError('bad_response', message, { sent: true });
  } finally {
    await source.return?.();
  }
}

async function* decode(source: Body, coding: string): AsyncGenerator<Uint8Array> {
  const first = await source.next();
  // A HEAD, 204 or 304 names the coding of a body that it does not have.
  if (first.done) return;
  const zlib = process.getBuiltinModule('node:zlib');
  const { pipeline } = process.getBuiltinModule('node:stream');
  const decoder = DECODERS.get(coding)?.(zlib, first.value[0] ?? 0);
  if (!decoder) throw new Error(`this version of Node cannot read ${coding}`);
  decoder.write(first.value);
  // A fault on either side destroys the decoder, and reading it then throws.
  yield* pipeline(source, decoder, () => {});
}
