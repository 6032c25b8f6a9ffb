import type { Format } from '../types.ts';
import { isIpv6 } from './ip.ts';

const hasBadEscape = (text: string): boolean => /%(?![\da-f]{2})/i.test(text);

/** RFC 3986, section 4.1. Brackets stand only around a host that is an IP address. */
function isReference(text: string): boolean {
  const plain = text.replace(
    /^((?:[a-z][a-z\d+.-]*:)?\/\/(?:[^/?#@]*@)?)\[(.*?)\](?=(?::\d*)?(?:[/?#]|$))/i,
    (all, start, host) => (isIpv6(host) || /^v[\da-f]+\.[^/?#@%]+$/i.test(host) ? start + host : all),
  );
  return (
    /^[\w.~!$&'()*+,;=:@/?%#-]*$/.test(plain) && text.indexOf('#') === text.lastIndexOf('#') && !hasBadEscape(text)
  );
}

/** RFC 3986, section 3. Many documents call it `url`. */
export const uriFormat: Format = {
  formats: ['uri', 'url'],
  holds: (value) => typeof value !== 'string' || (/^[a-z][a-z\d+.-]*:[^?#]/i.test(value) && isReference(value)),
};

/** A URI, or one relative to another. */
export const uriReferenceFormat: Format = {
  formats: ['uri-reference'],
  holds: (value) => typeof value !== 'string' || isReference(value),
};

/** RFC 6570, section 2. */
export const uriTemplateFormat: Format = {
  formats: ['uri-template'],
  holds(value) {
    if (typeof value !== 'string') return true;
    const isVariable = (text: string): boolean => /^[\w%]+(?::[1-9]\d{0,3}|\*)?$/.test(text);
    const literals = value.replace(/\{[+#./;?&=,!@|]?([^{}]*)\}/g, (all, list: string) =>
      list.split(',').every(isVariable) ? '' : all,
    );
    return !/[\0- "'<>\\^`{|}]/.test(literals) && !hasBadEscape(value);
  },
};
