/** RFC 3986, section 3.2.2: four numbers up to 255, with no leading zero. */
export const isIpv4 = (text: string): boolean => /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/.test(text);

/** RFC 4291, section 2.2: eight groups, of which `::` stands for one or more, and an IPv4 address for the last two. */
export function isIpv6(text: string): boolean {
  const halves = text.replace(/(?<=:)[\d.]+$/, (tail) => (isIpv4(tail) ? '0:0' : tail)).split('::');
  const groups = halves.flatMap((half) => (half ? half.split(':') : []));
  const isComplete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isComplete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}
