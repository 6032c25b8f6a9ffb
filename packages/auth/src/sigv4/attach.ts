import { optionLabel } from '@oas/core';
import type { Attachment } from '../attachment.ts';
import { AuthError } from '../error.ts';
import type { AuthPart, Chosen } from '../schemes/scheme.ts';
import type { Signer } from '../types.ts';
import { withObjectPath } from './object-path.ts';
import { signingRegion } from './regions.ts';
import { signedHeaders } from './signature.ts';

/** These sign by the rules of S3. */
const OBJECT_STORES = new Set(['s3', 's3-object-lambda', 's3express']);
/** Besides those, these refuse a request that does not state the hash of its body. */
const NEED_BODY_HASH = new Set(['aoss', 'glacier', 's3-outposts']);

/** What each part may hold: all but the secret key go into a header, and the region also into a host name. */
const SPELLINGS = [
  ['accessKeyId', /^[^\s,/\P{ASCII}\p{Cc}]+$/u, 'is not an access key id'],
  ['sessionToken', /^[!-~]+$/, 'holds a space, a line break or another character that no token has'],
  ['region', /^[\w-]+$/, 'must be the name of a region, such as eu-west-1'],
] as const;

/** AWS Signature Version 4. Nothing is attached beforehand: its signer is given each finished request. */
export const sigV4Auth: AuthPart = {
  kind: 'sigv4',
  isComplete: ({ accessKeyId, secretAccessKey }) => Boolean(accessKeyId && secretAccessKey),
  adjust: (_, { region, defaultRegion }) => ({ region, defaultRegion }),
  otherCauses: ({ definition: { service } }, { optionLabels }) =>
    `, the region, and that the service signs as ${service} (${optionLabel('auth', optionLabels)} sigv4:SERVICE names another)`,
  start: () => ({ attach: attachSigV4 }),
};

function attachSigV4({ scheme: { definition }, credential }: Chosen): Attachment {
  const { service = '', env = {}, defaultRegion } = definition;
  const label = (part: (typeof SPELLINGS)[number][0]): string =>
    [env[part]?.at(-1), `credentials.${part}`].filter(Boolean).join(' or ');
  for (const [part, spelling, fault] of SPELLINGS) {
    const text = credential[part];
    if (text !== undefined && !spelling.test(text)) throw invalid(`${label(part)} ${fault}`);
  }

  const { accessKeyId = '', secretAccessKey = '', sessionToken } = credential;
  const asked = definition.region ?? credential.region;
  const isObjectStore = OBJECT_STORES.has(service);
  const signer: Signer = {
    region: asked,
    skipsStreams: isObjectStore,
    async sign(request) {
      const { hostname } = new URL(request.origin);
      const region = signingRegion(hostname, service, asked, defaultRegion);
      if (region === undefined) {
        throw invalid(
          `the region to sign for is not known: set ${label('region')}, to us-east-1 if the server has none`,
        );
      }
      // S3 Control signs as `s3`, but its paths hold no keys: a slash in one of its values must stay escaped.
      const hasKeys = isObjectStore && !/(^|\.)s3-control[.-]/.test(hostname);
      const path = hasKeys ? withObjectPath(request.path) : request.path;
      const headers = await signedHeaders(
        { ...request, path },
        {
          credentials: { accessKeyId, secretAccessKey, sessionToken },
          service,
          region,
          signsRawPath: isObjectStore,
          sendsBodyHash: isObjectStore || NEED_BODY_HASH.has(service),
          skipsStreams: isObjectStore,
        },
      );
      // Whoever has the signature can repeat the request, for some minutes.
      return { path, headers, secrets: headers.authorization?.split('Signature=').slice(1) ?? [] };
    },
  };
  const tokens = sessionToken === undefined ? [] : [sessionToken, ...(isObjectStore ? [spacedHex(sessionToken)] : [])];
  return { signer, secrets: [secretAccessKey, ...tokens] };
}

/** When S3 refuses a signature it echoes the signed headers twice: as text, and as `47 45 54 …`. */
const spacedHex = (text: string): string => Array.from(text, (each) => each.charCodeAt(0).toString(16)).join(' ');

const invalid = (message: string): AuthError => new AuthError('invalid_credentials', message);
