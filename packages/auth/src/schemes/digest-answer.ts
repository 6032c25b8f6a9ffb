import { md5 } from '@noble/hashes/legacy.js';
import { sha256, sha512_256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { bytesOf, fromLatin1, isStream, toLatin1 } from '@oas/core';
import { AuthError } from '../error.ts';
import type { SignedRequest } from '../types.ts';
import type { Login } from './basic.ts';
import { parseChallenges } from './challenges.ts';

/** Answers one challenge with the header for a request, counting the uses of its nonce. */
export type Answer = (request: SignedRequest) => Record<string, string>;

type Hash = (data: Uint8Array) => Uint8Array;

/** RFC 7616 section 6.1. Web Crypto has only the second, and only as a promise. */
const HASHES = new Map<string, Hash>([
  ['md5', md5],
  ['sha-256', sha256],
  ['sha-512-256', sha512_256],
]);

/** RFC 7616 section 3.7: the answer to the first digest challenge that we can meet. */
export function answerTo(header: string | string[] | undefined, login: Login): Answer | undefined {
  for (const { scheme, parameters } of parseChallenges(header)) {
    const algorithm = (parameters.get('algorithm') ?? 'MD5').toLowerCase();
    const hashOf = HASHES.get(algorithm.replace(/-sess$/, ''));
    const offered = parameters
      .get('qop')
      ?.toLowerCase()
      .split(/[\s,]+/);
    const qop = ['auth', 'auth-int'].find((known) => offered?.includes(known));
    if (scheme !== 'digest' || !hashOf || !parameters.has('nonce') || (offered && !qop)) continue;
    return answer(parameters, { hashOf, qop, perSession: algorithm.endsWith('-sess') }, login);
  }
  return undefined;
}

interface Variant {
  hashOf: Hash;
  /** Absent for a server that still speaks RFC 2069. */
  qop: string | undefined;
  perSession: boolean;
}

/** RFC 7616 section 3.4. Header text stands for its bytes, so all is hashed as Latin-1. */
function answer(challenge: Map<string, string>, { hashOf, qop, perSession }: Variant, login: Login): Answer {
  const digest = (data: Uint8Array): string => bytesToHex(hashOf(data));
  const hash = (...parts: string[]): string => digest(fromLatin1(parts.join(':')));
  const username = utf8Bytes(login.username);
  const realm = challenge.get('realm') ?? '';
  const nonce = challenge.get('nonce') ?? '';
  const cnonce = bytesToHex(randomBytes(16));
  const secret = hash(username, realm, utf8Bytes(login.password));
  const a1 = perSession ? hash(secret, nonce, cnonce) : secret;
  const hashesUser = challenge.get('userhash')?.toLowerCase() === 'true';
  const opaque = challenge.get('opaque');
  let uses = 0;

  return ({ method, path, body }) => {
    const nc = (++uses).toString(16).padStart(8, '0');
    const a2 = qop === 'auth-int' ? hash(method, path, digest(wholeBody(body))) : hash(method, path);
    const response = qop ? hash(a1, nonce, nc, cnonce, qop, a2) : hash(a1, nonce, a2);
    const fields = [
      hashesUser ? `username="${hash(username, realm)}", userhash=true` : userField(login.username),
      `realm=${quoted(realm)}, nonce=${quoted(nonce)}, uri=${quoted(path)}, response="${response}"`,
      challenge.has('algorithm') && `algorithm=${challenge.get('algorithm')}`,
      qop && `qop=${qop}, nc=${nc}`,
      (qop || perSession) && `cnonce="${cnonce}"`,
      opaque !== undefined && `opaque=${quoted(opaque)}`,
    ];
    return { authorization: `Digest ${fields.filter(Boolean).join(', ')}` };
  };
}

const utf8Bytes = (text: string): string => toLatin1(bytesOf(text.normalize()));

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** A name beyond ASCII takes the notation of RFC 8187. */
function userField(username: string): string {
  if (/^[\x20-\x7e]*$/.test(username)) return `username=${quoted(username)}`;
  const escapeByte = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return `username*=UTF-8''${utf8Bytes(username).replace(/[^\w.~-]/g, escapeByte)}`;
}

function wholeBody(body: SignedRequest['body'] = ''): Uint8Array {
  if (!isStream(body)) return bytesOf(body);
  throw new AuthError(
    'invalid_credentials',
    'the server wants a digest of the body, so give it as bytes, not a stream',
  );
}
