import type { Chosen } from './choose.ts';
import { type Environment, variablesOf } from './credentials/environment.ts';
import { isSetForLogin, offersLogin, stillNeeded } from './oauth/advice.ts';
import { declaredSchemes, isComplete, type Scheme } from './schemes/scheme.ts';
import type { Credential, Security } from './types.ts';

/** What to tell the user after a 401 or 403. */
export function hintFor(
  alternatives: Security,
  schemes: Map<string, Scheme>,
  sent: readonly string[],
  fromEnvironment: boolean,
): string | undefined {
  const label = (name: string): string => (fromEnvironment && variableHint(schemes.get(name))) || `credentials.${name}`;
  if (sent.length > 0) {
    const service = sent.map((name) => schemes.get(name)?.definition.service).find(Boolean);
    const signed = service
      ? `, the region, and that the service signs as ${service} (--auth sigv4:SERVICE names another)`
      : '';
    return `the server did not accept the credentials sent: check ${sent.map(label).join(' and ')}${signed}`;
  }
  const ways = new Set(alternatives.map((requirement) => Object.keys(requirement).map(label).join(' and ')));
  const lacksVariables = fromEnvironment && ![...schemes.values()].some(variableHint);
  if (ways.size > 0 && lacksVariables) ways.add('an id (--id), without which no variable is read');
  const named = [...schemes.values()].filter(({ name }) => alternatives.some((way) => Object.hasOwn(way, name)));
  const login = fromEnvironment && !lacksVariables && named.some(offersLogin) ? ', or run oas login' : '';
  if (ways.size > 0) return `no credentials were sent: set ${[...ways].join(', or ')}${login}`;
  return schemes.size === 0 ? `no credentials were sent: ${declaredSchemes(schemes)}` : undefined;
}

function variableHint(scheme: Scheme | undefined): string | undefined {
  const { value, clientId, clientSecret, cert, key, accessKeyId, secretAccessKey } = scheme?.definition.env ?? {};
  const together = (...parts: (readonly string[] | undefined)[]): string =>
    parts.flatMap((names = []) => names.slice(-1)).join(' and ');
  const client = together(clientId, clientSecret);
  return together(value, cert, key, accessKeyId, secretAccessKey) + (client && ` (or ${client})`);
}

/** What is set, and what the operations would send of it. */
export interface Usage {
  schemes: Map<string, Scheme>;
  read: (scheme: Scheme) => Credential;
  used: Chosen[];
  env: Environment;
  envPrefix: string | undefined;
}

const USUAL_VARIABLES = [
  'API_KEY',
  'TOKEN',
  'BASIC_AUTH',
  'ACCESS_TOKEN',
  'CLIENT_ID',
  'CLIENT_SECRET',
  'REFRESH_TOKEN',
  'TOKEN_URL',
  'TOKEN_PARAMS',
  'SECRET_ACCESS_KEY',
];

/** A warning for each credential that is set but never sent. */
export function unusedCredentials({ schemes, read, used, env, envPrefix }: Usage): string[] {
  const isSet = (variable: string): boolean => Boolean(env[variable]?.trim());
  const inUse = new Set(used.map(({ scheme }) => scheme));
  const warnings: string[] = [];

  for (const scheme of schemes.values()) {
    const credential = read(scheme);
    if (inUse.has(scheme) || !Object.values(credential).some(Boolean)) continue;
    const variable = variablesOf(scheme).find(isSet);
    // Whether there is a login is not known until a call is made, whose result then warns.
    if (variable && isSetForLogin(scheme, credential)) continue;
    const subject = variable ?? `credentials.${scheme.name}`;
    const reason = isComplete(scheme, credential, {})
      ? `no operation would choose ${scheme.name}; pin the schemes to send, and set them all`
      : `${scheme.name} also needs ${scheme.kind === 'oauth' ? stillNeeded(scheme, credential, variable !== undefined) : scheme.kind === 'sigv4' ? 'both an access key id and a secret access key' : 'a certificate'}`;
    warnings.push(`${subject} is set but never sent: ${reason}`);
  }

  const known = [...schemes.values()].flatMap(variablesOf);
  for (const variable of envPrefix ? USUAL_VARIABLES.map((kind) => `${envPrefix}_${kind}`) : []) {
    if (!isSet(variable) || known.includes(variable)) continue;
    const read = [...schemes.values()].map(variableHint).filter(Boolean);
    const reason = read.length > 0 ? `this API reads ${read.join(', ')}` : declaredSchemes(schemes);
    warnings.push(`${variable} is set but never sent: ${reason}`);
  }
  return warnings;
}
