import fc from 'fast-check';
import ipaddr from 'ipaddr.js';
import { expect, test } from 'vitest';
import { addressBlock, isPublicAddress } from '../src/guard/addresses.ts';

// ipaddr.js is the reference. It is too large for a browser's bundle.
function isPublic(text) {
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast' && `${address}` !== '168.63.129.16';
  if (address.match(ipaddr.parseCIDR('64:ff9b::/96'))) return isPublic(address.toByteArray().slice(12).join('.'));
  return address.match(ipaddr.parseCIDR('2000::/3')) && address.range() === 'unicast';
}

test('an address at or beside the edge of a special block is judged as ipaddr.js judges it', () => {
  const blocks = [ipaddr.IPv4, ipaddr.IPv6].flatMap((family) =>
    Object.values(family.prototype.SpecialRanges).flatMap((ranges) => (Array.isArray(ranges[0]) ? ranges : [ranges])),
  );
  const edges = blocks.flatMap(([start, length]) => {
    const digits = start.toByteArray().length * 2;
    const first = BigInt(`0x${Buffer.from(start.toByteArray()).toString('hex')}`);
    const next = first + 2n ** BigInt(digits * 4 - length);
    return [first - 1n, first, next - 1n, next]
      .map((value) => BigInt.asUintN(digits * 4, value).toString(16))
      .map((hex) => `${ipaddr.fromByteArray([...Buffer.from(hex.padStart(digits, '0'), 'hex')])}`);
  });
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(isPublicAddress)).toEqual(edges.filter(isPublic));
});

test('any address is judged as ipaddr.js judges it', () => {
  const groups = fc.array(fc.oneof(fc.constantFrom(0, 0x2001, 0x2606), fc.nat(0xffff)), { minLength: 8, maxLength: 8 });
  const embedded = fc.tuple(fc.constantFrom('', '::ffff:', '64:ff9b::'), fc.ipV4()).map((parts) => parts.join(''));
  const addresses = fc.oneof(
    embedded,
    groups.map((parts) => `${new ipaddr.IPv6(parts)}`),
  );
  fc.assert(
    fc.property(addresses, (address) => isPublicAddress(address) === isPublic(address)),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['', 'api.test', 'fe80::1%eth0', '8.8.8.8.8', 'a:b:c@8.8.8.8'])('"%s" is no public address', (text) => {
  expect(isPublicAddress(text)).toBe(false);
});

test('a block holds only addresses of its own family', () => {
  const hosts = ['10.0.0.1', '::ffff:10.0.0.1', 'fd00::1', 'api.test'];
  expect(hosts.filter(addressBlock('0.0.0.0/0'))).toEqual(['10.0.0.1', '::ffff:10.0.0.1']);
  expect(hosts.filter(addressBlock('::/0'))).toEqual(['fd00::1']);
  expect(addressBlock('10.0.0.0/33')).toBeUndefined();
});
