import type { Format } from '../types.ts';
import { isIpv4, isIpv6 } from './ip.ts';

const isLabel = (label: string): boolean => /^(?!-)[a-z\d-]+$/i.test(label) && !label.endsWith('-');

/** RFC 5321, section 4.1.2: dotted atoms at a domain of two labels or more. */
export const emailFormat: Format = {
  formats: ['email'],
  holds(value) {
    if (typeof value !== 'string') return true;
    const [local = '', domain = '', more] = value.split('@');
    const isAtom = (atom: string): boolean => /^[\w!#$%&'*+/=?^`{|}~-]+$/.test(atom);
    return (
      more === undefined && local.split('.').every(isAtom) && domain.includes('.') && domain.split('.').every(isLabel)
    );
  },
};

/** RFC 1123, section 2.1. */
export const hostnameFormat: Format = {
  formats: ['hostname'],
  holds(value) {
    if (typeof value !== 'string') return true;
    const name = value.replace(/\.$/, '');
    return name.length <= 253 && name.split('.').every((label) => label.length <= 63 && isLabel(label));
  },
};

/** An IPv4 address. */
export const ipv4Format: Format = { formats: ['ipv4'], holds: (value) => typeof value !== 'string' || isIpv4(value) };

/** An IPv6 address. */
export const ipv6Format: Format = { formats: ['ipv6'], holds: (value) => typeof value !== 'string' || isIpv6(value) };
