import { createHash, createHmac } from 'node:crypto';
import type { Received } from './servers.ts';

const sha256 = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');
const hmac = (key: string | Buffer, text: string): Buffer => createHmac('sha256', key).update(text).digest();
const encode = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (each) => `%${each.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * Checks a request as AWS's guide to Signature Version 4 says that a server does, without the library that signs.
 * Gives `region/service` if the signature is right and covers every `X-Amz-` header.
 */
export function verifiedScope({ method, url, headers, body }: Received, secretKey: string): string | undefined {
  const [, scope = '', names = '', signature] =
    /^AWS4-HMAC-SHA256 Credential=[^/]+\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(
      headers.authorization ?? '',
    ) ?? [];
  const [, region, service] = scope.split('/');
  const covered = names.split(';');
  if (Object.keys(headers).some((name) => name.startsWith('x-amz-') && !covered.includes(name))) return undefined;

  const [path = '', query] = url.split('?');
  const segments = path.split('/').map((segment) => encode(service === 's3' ? decodeURIComponent(segment) : segment));
  const pairs = Array.from(new URLSearchParams(query), ([name, value]) => `${encode(name)}\0${encode(value)}`);
  const canonical = [
    method,
    segments.join('/'),
    pairs.sort().join('&').replaceAll('\0', '='),
    covered.map((name) => `${name}:${headers[name]}\n`).join(''),
    names,
    service === 's3' && headers['x-amz-content-sha256'] === 'UNSIGNED-PAYLOAD' ? 'UNSIGNED-PAYLOAD' : sha256(body),
  ];
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical.join('\n'))].join('\n');
  const key = scope.split('/').reduce<string | Buffer>(hmac, `AWS4${secretKey}`);
  return hmac(key, text).toString('hex') === signature ? `${region}/${service}` : undefined;
}
