import { encodeCharset } from './charsets.ts';
import type { Codecs } from './codec.ts';
import { formCodec } from './form.ts';
import { multipartCodec } from './multipart.ts';
import { sequenceCodec } from './sequence.ts';
import { xmlCodec } from './xml.ts';

/** Every codec. */
export const ALL_CODECS: Required<Codecs> = { xmlCodec, formCodec, multipartCodec, sequenceCodec, encodeCharset };
