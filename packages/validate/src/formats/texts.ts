import { isBase64 } from '@oas/model';
import type { Format } from '../types.ts';

const isPointer = (text: string): boolean => /^(?:\/|$)/.test(text) && !/~(?![01])/.test(text);

/** RFC 4648, section 4. */
export const byteFormat: Format = { formats: ['byte'], holds: isBase64 };

/** RFC 9562, section 4, alone or as a URN. */
export const uuidFormat: Format = {
  formats: ['uuid'],
  holds: (value) =>
    typeof value !== 'string' || /^(?:urn:uuid:)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value),
};

/** A regular expression of ECMA-262, which has no `\Z`. */
export const regexFormat: Format = {
  formats: ['regex'],
  holds(value) {
    try {
      return typeof value !== 'string' || !/[^\\]\\Z/.test(new RegExp(value).source);
    } catch {
      return false;
    }
  },
};

/** RFC 6901, section 5. */
export const jsonPointerFormat: Format = {
  formats: ['json-pointer'],
  holds: (value) => typeof value !== 'string' || isPointer(value),
};

/** RFC 6901, section 6. */
export const jsonPointerFragmentFormat: Format = {
  formats: ['json-pointer-uri-fragment'],
  holds: (value) =>
    typeof value !== 'string' ||
    (/^#[\w.~!$&'()*+,;=:@/%-]*$/.test(value) && !/%(?![\da-f]{2})/i.test(value) && isPointer(value.slice(1))),
};

/** How many levels up, and then `#` or a JSON Pointer. */
export const relativeJsonPointerFormat: Format = {
  formats: ['relative-json-pointer'],
  holds(value) {
    if (typeof value !== 'string') return true;
    const rest = value.replace(/^(?:0|[1-9]\d*)/, '');
    return rest !== value && (rest === '#' || isPointer(rest));
  },
};
