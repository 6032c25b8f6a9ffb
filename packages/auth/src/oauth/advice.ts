import type { Attachment } from '../attachment.ts';
import type { Chosen, Reader, Scheme } from '../schemes/scheme.ts';
import type { Credential, VariablePart } from '../types.ts';
import { missingParts } from './endpoint.ts';
import type { OAuthCredential } from './grant.ts';

/** The parts that only obtaining a token has a use for. */
const GRANT_PARTS = ['clientId', 'clientSecret', 'refreshToken', 'username', 'password', 'tokenUrl'] as const;

/** Whether the document says that users sign in to this scheme. */
export function offersLogin({
  kind,
  definition: { flows = {}, openIdConnectUrl, oauth2MetadataUrl },
}: Scheme): boolean {
  return (
    kind === 'oauth' &&
    Boolean(flows.authorizationCode || flows.deviceAuthorization || openIdConnectUrl || oauth2MetadataUrl)
  );
}

/** Whether the variables hold something of use to a login, such as a client id, and no secret that would go unused. */
export function isSetForLogin(scheme: Scheme, credential: Credential): boolean {
  const { value, clientSecret, refreshToken } = credential;
  const isForUsers = offersLogin(scheme) || scheme.definition.flows?.implicit !== undefined;
  return isForUsers && !(value || clientSecret || refreshToken) && Object.values(credential).some(Boolean);
}

/** What an OAuth credential still needs for a token to be obtained, in the names that its source has for them. */
export function stillNeeded(scheme: Scheme, credential: Credential, fromEnvironment: boolean): string {
  const variables: Partial<Record<VariablePart | keyof Credential, readonly string[]>> = scheme.definition.env ?? {};
  const label = (part: keyof Credential): string => (fromEnvironment && variables[part]?.at(-1)) || part;
  return missingParts(scheme, credential)
    .map((parts) => parts.map(label).join(' or '))
    .join(', and ');
}

/** Attaches nothing, but knows what to say of the credentials that one call had for these OAuth schemes. */
export function advising(schemes: Scheme[], read: Reader, chosen: Chosen[], fromEnvironment: boolean): Attachment {
  const sent = chosen.length > 0;
  const adviceOn = (scheme: Scheme): string | undefined => oauthAdvice(scheme, read(scheme), { sent, fromEnvironment });
  const lackingLogin = sent || !fromEnvironment ? [] : schemes.filter((scheme) => isSetForLogin(scheme, read(scheme)));
  return {
    secrets: [],
    warnings: lackingLogin.slice(0, 1).flatMap((scheme) => adviceOn(scheme) ?? []),
    advice: () =>
      schemes
        .filter((scheme) => !sent || chosen.some((each) => each.scheme === scheme))
        .map(adviceOn)
        .find(Boolean),
  };
}

/** After a refusal: what is wrong with an OAuth credential, if more is known than that it was refused or is unset. */
function oauthAdvice(
  scheme: Scheme,
  credential: OAuthCredential,
  { sent, fromEnvironment }: { sent: boolean; fromEnvironment: boolean },
): string | undefined {
  if (credential.login) return sent ? 'the server did not accept the stored login: run oas login again' : undefined;
  const needed = GRANT_PARTS.some((part) => credential[part]) && stillNeeded(scheme, credential, fromEnvironment);
  if (!needed) return undefined;
  if (sent) return `the server did not accept the access token: give a new one, or ${needed} to renew it`;
  const login = fromEnvironment && offersLogin(scheme) ? '; or run oas login' : '';
  return `no credentials were sent: to obtain a token, ${scheme.name} also needs ${needed}${login}`;
}
