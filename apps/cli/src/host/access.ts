import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { OasError } from '@oas/core';
import { Refusal } from './exchange.ts';

/** Decides who may talk to the host. Each check throws a `Refusal`. */
export interface Access {
  /** Stops a web page from reaching the host, under a name of its own (DNS rebinding) or from its own origin. */
  checkSite(headers: IncomingHttpHeaders, anyAddress: boolean): void;
  checkToken(headers: IncomingHttpHeaders): void;
}

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** The host as it stands in a URL. */
export const urlHost = (address: string): string => (isIP(address) === 6 ? `[${address}]` : address);

/** `Host` as a URL, unless it is more than a name and a port. */
const parseHost = (host = ''): URL | null => (/^[\w.:[\]-]+$/.test(host) ? URL.parse(`http://${host}`) : null);

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** The checks for a host that is bound to `address` and also known as `publicHosts`. */
export function createAccess(token: string, address: string, publicHosts: string[]): Access {
  const publicNames = new Set(publicHosts.map(nameOf));
  const names = new Set([...LOOPBACK_NAMES, urlHost(address).toLowerCase(), ...publicNames]);
  const expected = digest(token);

  return {
    checkSite({ host, origin }, anyAddress) {
      const site = parseHost(host);
      const isAddress = site !== null && isIP(site.hostname.replace(/^\[|\]$/g, '')) !== 0;
      if (!site || !(names.has(site.hostname) || (anyAddress && isAddress))) {
        throw new Refusal(
          403,
          'forbidden_host',
          'the Host header does not name this server; --public-host adds a name',
        );
      }
      if (origin === undefined) return;
      const page = URL.parse(origin);
      if (page && (publicNames.has(page.hostname) || (names.has(page.hostname) && page.port === site.port))) return;
      throw new Refusal(403, 'forbidden_origin', 'a page from another origin may not call this server');
    },

    checkToken({ authorization = '' }) {
      const [, given = ''] = /^bearer +(\S+)$/i.exec(authorization) ?? [];
      if (timingSafeEqual(digest(given), expected)) return;
      throw new Refusal(401, 'unauthorized', "send the server's token as Authorization: Bearer <token>", {
        'www-authenticate': 'Bearer',
      });
    },
  };
}

function nameOf(publicHost: string): string {
  const name = parseHost(urlHost(publicHost))?.hostname;
  if (name) return name;
  throw new OasError('usage', `--public-host takes a name such as tools.example.com, not ${publicHost}`);
}
