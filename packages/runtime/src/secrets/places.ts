import { decodeBase64, isSecretName } from '@oas/core';
import type { Span } from '@oas/egress';

/** The places in which a value that could be data is surely a credential. */
export interface SecretPlaces {
  /** Whether a property or a header of this name holds a secret as its whole value. */
  isKey(name: string): boolean;
  /** Whether a property or a header of this name carries a credential on the wire, perhaps among other text. */
  isCarrier(name: string): boolean;
  /** Whether the text around a span gives it as a credential. */
  surround(text: string, span: Span): boolean;
}

const CARRIER = /^((proxy-)?authorization|(set-)?cookie)$/i;

/** How far before a value its name is looked for. */
const REACH = 100;

/** `name=`, `name: `, `"name": "`, `<name>` and the head of a form's part; then perhaps a word such as `Token`. */
const NAMED = /(?<![\w$.-])([\w$.-]+)\]?["']?(?:\s*[=:>]|\r\n\r\n)\s*["']?(\w+[ +])?$/;
const BEARER = /\bBearer $/i;
const BASIC = /\bBasic $/i;
/** The user or the password of a URL. */
const USER_INFO = /:\/\/([^\s/@:]*:)?$/;
const END_OF_VALUE = /^($|[\s"'<>&;,#@)\]}\\]|\.(\s|$))/;

/** The places for an API whose schemes send credentials under these lower-case names. */
export function secretPlaces(wireNames: ReadonlySet<string>): SecretPlaces {
  const isCarrier = (name: string): boolean => CARRIER.test(name) || wireNames.has(name.toLowerCase());
  // In data, a plain `key` names the other half of a pair.
  const isKey = (name: string): boolean => isCarrier(name) || (name !== 'key' && name !== 'Key' && isSecretName(name));
  return {
    isKey,
    isCarrier,
    surround(text, [start, end]) {
      const before = text.slice(Math.max(0, start - REACH), start);
      if (USER_INFO.test(before) && /^(:[^\s/@]*)?@/.test(text.slice(end, end + REACH))) return true;
      if (!END_OF_VALUE.test(text.slice(end, end + 2))) return false;
      if (BEARER.test(before) || (BASIC.test(before) && isLogin(text.slice(start, end)))) return true;
      const [, name, word] = NAMED.exec(before) ?? [];
      return name !== undefined && (word === undefined ? isKey(name) : isCarrier(name));
    },
  };
}

/** Tells `Basic YTpi` from `Basic plan`. */
const isLogin = (token: string): boolean => /^[ -~]*:[ -~]*$/.test(decodeBase64(token) ?? '');
