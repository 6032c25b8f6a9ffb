import { addressBlock, bracketed } from './addresses.ts';

/** The parts of an origin that a connection needs. */
export interface Host {
  /** A name, or an IP address without brackets. */
  name: string;
  port: number;
  secure: boolean;
}

/** One entry of an allow-list or of `NO_PROXY`. */
export type HostPattern = (host: Host) => boolean;

/** The host of an http(s) URL. */
export function hostOf({ protocol, hostname, port }: URL): Host {
  const secure = protocol === 'https:';
  return { name: hostname.replace(/^\[|\]$/g, ''), port: Number(port || (secure ? 443 : 80)), secure };
}

/** The URL, if the text is an http(s) one. */
export function httpUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** Spells an address or name with its port. */
export const authority = (name: string, port: number): string => `${bracketed(name)}:${port}`;

/** The entries of a list in an environment variable. */
export const listEntries = (list = ''): string[] => list.split(/[\s,]+/).filter(Boolean);

const HOST_AND_PORT = /^(?<wildcard>\*?\.)?(?<name>\[.+\]|[^:/*@?#]+)(?::(?<port>\d+))?$/;

/**
 * Reads `host`, `host:port`, `*.domain`, an address block or a URL; nothing if it is none of them.
 * With `wholeDomain`, as in `NO_PROXY`, a name stands for both itself and everything under it.
 */
export function hostPattern(entry: string, { wholeDomain = false } = {}): HostPattern | undefined {
  if (entry === '*') return () => true;

  const inBlock = addressBlock(entry);
  if (inBlock) return ({ name }) => inBlock(name);

  const url = entry.includes('*') ? undefined : httpUrl(entry);
  if (url) {
    const { name, port, secure } = hostOf(url);
    return (host) => host.name === name && host.port === port && host.secure === secure;
  }

  const { wildcard, name: written, port } = HOST_AND_PORT.exec(bracketed(entry))?.groups ?? {};
  // The URL parser settles case, international names and the many spellings of an address.
  const parsed = written && httpUrl(`http://${written}`);
  if (!parsed) return undefined;
  const domain = withoutRoot(hostOf(parsed).name);
  return (host) => {
    if (port && Number(port) !== host.port) return false;
    const name = withoutRoot(host.name);
    if (name === domain) return wholeDomain || !wildcard;
    return name.endsWith(`.${domain}`) && (wholeDomain || Boolean(wildcard));
  };
}

const withoutRoot = (name: string): string => name.replace(/\.$/, '');
