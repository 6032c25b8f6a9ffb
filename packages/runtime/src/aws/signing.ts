import type { Signer } from '@oas/auth';
import { isStream, joinBytes } from '@oas/core';
import type { HttpRequest } from '@oas/egress';
import { invalidInput } from '../failure.ts';
import type { KnownSecrets } from '../secrets/known.ts';

/** What signing needs of a call. */
export interface SigningContext {
  readonly secrets: KnownSecrets;
  /** Whether the body can be read more than once. */
  readonly replayable: boolean;
}

const MAX_HELD_MIB = 64;

/** A copy of a finished request, with its signature. The original can be signed again, for a redirect. */
export async function signed(call: SigningContext, request: HttpRequest, signer: Signer): Promise<HttpRequest> {
  const { body } = request;
  const whole = isStream(body) && mustHold(call, request, signer) ? await withBodyHeld(request, body) : request;
  const { secrets, ...changes } = await signer.sign(whole);
  call.secrets.add(secrets);
  return { ...whole, ...changes };
}

/** The same for a dry run, which must not use up a stream, and so cannot know its hash. */
export async function signedForShow(call: SigningContext, request: HttpRequest, signer: Signer): Promise<HttpRequest> {
  if (!isStream(request.body) || !mustHold(call, request, signer)) return signed(call, request, signer);
  const { headers, path } = await signed(call, { ...request, body: undefined }, signer);
  if (headers['x-amz-content-sha256']) headers['x-amz-content-sha256'] = '<SHA-256 of the body>';
  return { ...request, headers, path };
}

/** The hash of a body goes before it. A service that does without the hash still wants the length. */
function mustHold({ replayable }: SigningContext, { headers }: HttpRequest, { skipsStreams }: Signer): boolean {
  return skipsStreams ? headers['content-length'] === undefined : !replayable;
}

async function withBodyHeld(request: HttpRequest, stream: AsyncIterable<Uint8Array>): Promise<HttpRequest> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_HELD_MIB * 2 ** 20) {
      const message = `is a stream of over ${MAX_HELD_MIB} MiB, too long to hold while it is signed: give a Blob, as fs.openAsBlob() makes`;
      throw invalidInput([{ in: 'body', path: '', message }]);
    }
    // A source may fill the same buffer again.
    chunks.push(new Uint8Array(chunk));
  }
  // A length that the caller claimed stays, so that a stream that was cut short is not sent as if whole.
  return { ...request, headers: { 'content-length': String(length), ...request.headers }, body: joinBytes(chunks) };
}
