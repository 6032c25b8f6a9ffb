/** The blocks of IANA's IPv4 special-purpose registry, multicast, and the host agent of every Azure machine. */
const SPECIAL_IPV4 =
  '0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.31.196.0/24 192.52.193.0/24 192.88.99.0/24 192.168.0.0/16 192.175.48.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3';

const GLOBAL_IPV6 = '2000::/3';

/** The blocks of IANA's IPv6 special-purpose registry that lie in the global one. */
const SPECIAL_IPV6 = '2001::/23 2001:db8::/32 2002::/16 2620:4f:8000::/48 3fff::/20';

const NAT64 = '64:ff9b::/96';

const IPV6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i;
const IPV4_MAPPED = /^0{80}1{16}/;

/** An address or a name as a URL holds it: an IPv6 address goes in brackets. */
export const bracketed = (name: string): string => (IPV6.test(name) ? `[${name}]` : name);

/** Whether a host is an IP address, and not a name. */
export const isAddress = (host: string): boolean => bitsOf(host) !== undefined;

/** Whether an IP address belongs to the public internet. One that stands for an IPv4 address is judged as that. */
export function isPublicAddress(address: string): boolean {
  const written = bitsOf(address);
  if (!written) return false;
  const bits = isIn(written, NAT64) ? written.slice(96) : written;
  const isInAny = (blocks: string): boolean => blocks.split(' ').some((block) => isIn(bits, block));
  return bits.length === 32 ? !isInAny(SPECIAL_IPV4) : isInAny(GLOBAL_IPV6) && !isInAny(SPECIAL_IPV6);
}

/** A test for the IP addresses of a block such as `10.0.0.0/8`, or nothing if the text is not one. */
export function addressBlock(block: string): ((host: string) => boolean) | undefined {
  const [, first = '', length] = /^(.+)\/(\d+)$/.exec(block) ?? [];
  const bits = bitsOf(first);
  return bits && Number(length) <= bits.length ? (host) => isIn(bitsOf(host) ?? '', block) : undefined;
}

function isIn(bits: string, block: string): boolean {
  const [first = '', length] = block.split('/');
  const start = bitsOf(first);
  return start?.length === bits.length && bits.startsWith(start.slice(0, Number(length)));
}

/** The 32 or 128 binary digits of an IP address. An IPv4-mapped one gives those of its IPv4 address. */
function bitsOf(address: string): string | undefined {
  const url = `http://${bracketed(address)}`;
  if (!(/^[\d.]+$/.test(address) || IPV6.test(address)) || !URL.canParse(url)) return undefined;
  // The URL parser settles the many spellings of an address.
  const { hostname } = new URL(url);
  if (/^\d+(\.\d+){3}$/.test(hostname)) return binary(hostname.split('.'), 10, 8);
  if (hostname[0] !== '[') return undefined;
  const halves = hostname.slice(1, -1).split('::');
  const [head = '', tail = ''] = halves.map((half) => half && binary(half.split(':'), 16, 16));
  return (head + tail.padStart(128 - head.length, '0')).replace(IPV4_MAPPED, '');
}

const binary = (numbers: string[], radix: number, width: number): string =>
  numbers.map((number) => Number.parseInt(number, radix).toString(2).padStart(width, '0')).join('');
