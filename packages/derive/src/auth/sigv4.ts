import { type Action, type Manifest, type Parameter, type SecurityScheme, type Server, signsForAws } from '@oas/model';
import type { Located } from '@oas/resolve';
import { field, items, oneOf, text } from '../reading/fields.ts';
import type { Reading } from '../reading/reading.ts';
import { asCredential } from './repeated-schemes.ts';

const CONSTRUCT = 'security-scheme.x-amazon-apigateway-authtype';
const AUTH_TYPES = ['awsSigv4', 'awsS3', 'awsSigv2', 'aws_iam'] as const;

/** The name of a service, as it stands in a signature. */
export const SERVICE_NAME = /^[\w.-]+$/;

/** The label before the region, or before the domain where there is none: `https://tagging.{region}.amazonaws.com`. */
const SERVICE_IN_URL = /[/.]([a-z\d-]{1,63})\.(?:\{\w+\}\.|[a-z]{2}-[a-z-]{1,20}-\d+\.)?(?:amazonaws\.com|api\.aws)/;

/** The parts of a signature, of Version 4 in headers and of Version 2 in the query. */
const SIGNATURE_HEADER = /^x-amz-(algorithm|content-sha256|credential|date|security-token|signature|signedheaders)$/i;
const SIGNATURE_QUERY = /^(AWSAccessKeyId|Signature|SignatureMethod|SignatureVersion|Timestamp)$/;

/** OpenAPI has no type for a signature, so AWS declares an API key, and says in an extension what is meant. */
export function readSigV4(reading: Reading, object: Located): Omit<SecurityScheme, 'env'> | undefined {
  const place = field(object, 'x-amazon-apigateway-authtype');
  const authType = oneOf(AUTH_TYPES, text(object, 'x-amazon-apigateway-authtype'));
  if (!place || !authType) return undefined;
  const service = authType === 'awsS3' ? 's3' : serviceOf({ value: reading.context.bundle.document, pointer: '' });
  const signed = `calls are signed with AWS Signature Version 4, for the service ${service}`;
  if (authType !== 'awsSigv2') reading.note('repaired', CONSTRUCT, place, signed);
  else reading.note('partial', CONSTRUCT, place, `${signed}, which may take only the Version 2 that it asks for`);
  return { type: 'sigv4', service };
}

/** On a domain of its own, an API with this extension is behind API Gateway, which wrote it. */
function serviceOf(root: Located): string {
  const info = field(root, 'info');
  const stated = info && text(info, 'x-aws-signingName');
  if (stated !== undefined && SERVICE_NAME.test(stated)) return stated;
  const inUrls = items(field(root, 'servers')).flatMap(
    (server) => SERVICE_IN_URL.exec(text(server, 'url') ?? '')?.[1] ?? [],
  );
  return inUrls[0] ?? 'execute-api';
}

/** Whether a parameter is a part of a signature. `Timestamp` is also a name for data, so it counts only beside the key. */
export function isSignaturePart({ in: location, name }: Parameter, { parameters }: Action): boolean {
  if (location === 'header') return SIGNATURE_HEADER.test(name);
  return (
    location === 'query' && SIGNATURE_QUERY.test(name) && parameters.some((each) => each.name === 'AWSAccessKeyId')
  );
}

/** The manifest as signed calls need it: with the parts of a signature left to the signer, and servers that take one. */
export function readyToSign(manifest: Manifest): Manifest {
  if (!signsForAws(manifest)) return manifest;
  const actions = manifest.actions.map((action) => ({
    ...action,
    ...(action.servers && { servers: forSignedCalls(action.servers) }),
    parameters: action.parameters.map((item) =>
      action.security?.length !== 0 && isSignaturePart(item, action) ? asCredential(item) : item,
    ),
  }));
  return { ...manifest, servers: forSignedCalls(manifest.servers), actions };
}

/**
 * AWS documents list each server twice, first without TLS, where no credential may go. Their lists of regions are older
 * than many regions, so any is let through. Each server keeps its index.
 */
function forSignedCalls(servers: Server[]): Server[] {
  const urls = new Set(servers.map(({ url }) => url));
  return servers.map((server) => {
    const secure = server.url.replace(/^http:/, 'https:');
    const url = urls.has(secure) ? secure : server.url;
    const region = server.variables?.region;
    if (!region) return { ...server, url };
    const { enum: _, ...open } = region;
    return { ...server, url, variables: { ...server.variables, region: open } };
  });
}
