// The one file that imports the signing library. Only a connector that signs has it in its runtime.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { bytesOf, isStream, joinBytes } from '@oas/core';
import type { UnsignedRequest } from '../types.ts';

/** Who signs, for what, and by which of the variants of Signature Version 4. */
export interface SigningTerms {
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string | undefined };
  service: string;
  region: string;
  /** The path is signed as it is sent, as S3 wants. Other services sign it normalised, and encoded once more. */
  signsRawPath: boolean;
  /** The hash of the body is also sent, in `X-Amz-Content-Sha256`. */
  sendsBodyHash: boolean;
  /** A streamed body is left out of the signature. Otherwise it is read here, and so must be one that can be read again. */
  skipsStreams: boolean;
}

const BODY_HASH = 'x-amz-content-sha256';

/** AWS documents declare these as parameters. What a caller gives for them would contradict the signature. */
const SIGNATURE_HEADER = /^x-amz-(algorithm|content-sha256|credential|date|signature|signedheaders)$/;

/** Proxies rewrite these. The library knows of others, such as `User-Agent`. */
const UNSIGNED_HEADERS = ['accept', 'accept-encoding'];

/** The headers of a request, with its signature. */
export async function signedHeaders(request: UnsignedRequest, terms: SigningTerms): Promise<Record<string, string>> {
  const { credentials, service, region } = terms;
  const { protocol, host, hostname } = new URL(request.origin);
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !SIGNATURE_HEADER.test(name)));
  const { body } = request;
  if (isStream(body)) {
    headers[BODY_HASH] = terms.skipsStreams ? 'UNSIGNED-PAYLOAD' : await hashOf(body);
  }

  const [path = '', ...query] = request.path.split('?');
  const { SignatureV4 } = await import('@smithy/signature-v4');
  const signer = new SignatureV4({
    credentials,
    service,
    region,
    sha256: Sha256,
    uriEscapePath: !terms.signsRawPath,
    applyChecksum: terms.sendsBodyHash,
  });
  // A transport leaves out the length of an empty body, if the method expects none.
  const unsignable = headers['content-length'] === '0' ? [...UNSIGNED_HEADERS, 'content-length'] : UNSIGNED_HEADERS;
  const signed = await signer.sign(
    {
      method: request.method,
      protocol,
      hostname,
      path,
      query: valuesByName(query.join('?')),
      headers: { host, ...headers },
      body,
    },
    { unsignableHeaders: new Set(unsignable) },
  );
  // The transport writes `Host` itself, unless the caller has chosen one.
  if (headers.host === undefined) delete signed.headers.host;
  return signed.headers;
}

function valuesByName(query: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(`?${query}`)) {
    const list = values.get(name) ?? [];
    list.push(value);
    values.set(name, list);
  }
  return Object.fromEntries(values);
}

async function hashOf(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = sha256.create();
  for await (const chunk of chunks) hash.update(chunk);
  return bytesToHex(hash.digest());
}

type Data = string | ArrayBuffer | ArrayBufferView;

/** Web Crypto is several times as fast on long data, but costs a turn of the event loop. */
const LONG_DATA_BYTES = 64 * 1024;

/** SHA-256, or its HMAC with a key, in the shape that the library takes. */
class Sha256 {
  readonly #key: Data | undefined;
  #data: Uint8Array | undefined;

  constructor(key?: Data) {
    this.#key = key;
  }

  update(data: Data): void {
    this.#data = this.#data ? joinBytes([this.#data, bytesIn(data)]) : bytesIn(data);
  }

  async digest(): Promise<Uint8Array> {
    const data = this.#data ?? new Uint8Array();
    if (this.#key !== undefined) return hmac(sha256, bytesIn(this.#key), data);
    return data.length < LONG_DATA_BYTES ? sha256(data) : new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  }
}

function bytesIn(data: Data): Uint8Array {
  if (typeof data === 'string') return bytesOf(data);
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}
