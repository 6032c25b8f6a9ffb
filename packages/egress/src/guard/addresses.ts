import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** In public space, but it is the host agent of every Azure machine. */
const AZURE_PLATFORM = '168.63.129.16';

/** Whether an IP address belongs to the public internet. One that stands for an IPv4 address is judged as that. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast' && address.toString() !== AZURE_PLATFORM;
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

/** A test for the IP addresses of a block such as `10.0.0.0/8`, or nothing if the text is not one. */
export function addressBlock(cidr: string): ((host: string) => boolean) | undefined {
  if (!ipaddr.isValidCIDR(cidr)) return undefined;
  const block = ipaddr.parseCIDR(cidr);
  return (host) => {
    const address = ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
    return address?.kind() === block[0].kind() && address.match(block);
  };
}
