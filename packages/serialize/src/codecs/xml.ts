import { charsetOf } from '../charset.ts';
import { readXml } from '../xml/read.ts';
import { xmlText } from '../xml/tree.ts';
import { writeXml } from '../xml/write.ts';
import type { Codec } from './codec.ts';

/** XML, as the schema's XML Objects describe it. */
export const xmlCodec: Codec<string> = {
  write: (_, value, { view, name }) => writeXml(value, view, name),
  read: (type, bytes, { view, reading }) => readXml(xmlText(bytes, charsetOf(type), reading), view, reading),
};
