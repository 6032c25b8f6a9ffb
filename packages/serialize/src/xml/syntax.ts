// XML 1.0, sections 2.2 to 2.7 and 3.3.3.
import { SerializeError } from '../errors.ts';

const NAME_START =
  'A-Z_a-z\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F' +
  '\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}';
const LOCAL_NAME = `[${NAME_START}][\\u0300-\\u036F${NAME_START}.\\d\\xB7\\u203F\\u2040-]*`;
const NAME = new RegExp(`^(?:${LOCAL_NAME}:)?${LOCAL_NAME}$`, 'u');
const NOT_A_CHARACTER = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const reference = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** A name with its prefix. One that XML does not allow is refused, as names have no escapes. */
export function qualifiedName(prefix: string | undefined, local: string): string {
  const name = prefix ? `${prefix}:${local}` : local;
  if (!NAME.test(name)) throw new SerializeError(`${JSON.stringify(name)} is not a valid XML name`);
  return name;
}

function checkCharacters(text: string): string {
  if (NOT_A_CHARACTER.test(text)) throw new SerializeError('holds a character that XML does not allow');
  return text;
}

/** Text content. A parser would turn a bare CR into LF. */
export const escapeText = (text: string): string => checkCharacters(text).replace(/[&<>\r]/g, reference);

/** An attribute value. A parser would turn bare tabs and line breaks into spaces. */
export const escapeAttribute = (text: string): string => checkCharacters(text).replace(/[&<>"\t\n\r]/g, reference);

/** A CDATA section, closed and opened again around what it cannot hold. */
export const cdataSection = (text: string): string =>
  `<![CDATA[${checkCharacters(text).replaceAll(']]>', ']]]]><![CDATA[>').replaceAll('\r', ']]>&#13;<![CDATA[')}]]>`;
