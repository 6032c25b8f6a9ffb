import { AuthError } from '../error.ts';
import { declaredSchemes, type Kind, type Scheme } from '../schemes/scheme.ts';
import type { AuthOptions, AuthPlan, Credential, Credentials } from '../types.ts';
import { cleaned, type Part } from './parts.ts';

/** For each part, the kinds of scheme that it is for when no scheme is named, the likeliest first. */
const KINDS_BY_PART: Record<Exclude<Part, 'value'>, Kind[]> = {
  username: ['basic', 'digest', 'oauth'],
  password: ['basic', 'digest', 'oauth'],
  clientId: ['oauth'],
  clientSecret: ['oauth'],
  refreshToken: ['oauth'],
  tokenUrl: ['oauth'],
  scope: ['oauth'],
  tokenParams: ['oauth'],
  cert: ['mutualTLS'],
  key: ['mutualTLS'],
  passphrase: ['mutualTLS'],
  accessKeyId: ['sigv4'],
  secretAccessKey: ['sigv4'],
  sessionToken: ['sigv4'],
  region: ['sigv4'],
};

/** The same for the spellings of `value`. One API's "key" is another's "token", so each falls back on the other. */
const KINDS_BY_SPELLING: Record<string, Kind[]> = {
  token: ['bearer', 'oauth', 'http', 'apiKey'],
  accessToken: ['oauth', 'bearer', 'http', 'apiKey'],
  apiKey: ['apiKey', 'bearer', 'http', 'oauth'],
};

const isPart = (name: string): name is Part => name === 'value' || Object.hasOwn(KINDS_BY_PART, name);

/** Makes the function that sorts credentials given in code by scheme. A certificate may be for an `undeclared` one. */
export function createSorter(
  plan: AuthPlan,
  schemes: Map<string, Scheme>,
  undeclared: Scheme | undefined,
  options: AuthOptions,
): (given: Credentials) => Map<Scheme, Credential> {
  const pinned = (plan.pinned ?? []).flatMap((name) => schemes.get(name) ?? []);
  const ranked = [...schemes.values()].sort((a, b) => rank(b, plan) - rank(a, plan)).concat(undeclared ?? []);
  const mainSchemes = new Map<string, Scheme | undefined>();
  for (const [spelling, kinds] of Object.entries({ ...KINDS_BY_PART, ...KINDS_BY_SPELLING })) {
    mainSchemes.set(spelling, firstOfKind(pinned, kinds) ?? firstOfKind(ranked, kinds));
  }

  return (given) => {
    if (typeof given !== 'object') throw invalid('credentials must be an object, such as { token }');
    const sorted = new Map<Scheme, Credential>();
    for (const [key, entry] of Object.entries(given)) {
      const named = schemes.get(key);
      const scheme = named ?? mainSchemes.get(key);
      const isEmpty = entry === undefined || entry === null || entry === '';
      if (isEmpty && !scheme) continue;
      if (!scheme) throw invalid(`the credential ${key} fits no scheme: ${declaredSchemes(schemes, options)}`);
      const parts =
        named && entry && typeof entry === 'object' ? entry : { [!named && isPart(key) ? key : 'value']: entry };
      sorted.set(scheme, withParts(sorted.get(scheme) ?? {}, scheme, parts));
    }
    return sorted;
  };
}

function firstOfKind(schemes: Scheme[], kinds: Kind[]): Scheme | undefined {
  return kinds.flatMap((kind) => schemes.filter((scheme) => scheme.kind === kind))[0];
}

/** The main scheme of a kind has the short variable name too; failing that it is the default, or goes in a header. */
function rank({ name, slot, definition }: Scheme, { defaultScheme }: AuthPlan): number {
  const names = new Set(definition.env?.value?.map((variable) => variable.replaceAll('_', '')));
  return 4 * names.size + 2 * Number(name === defaultScheme) + Number(slot.startsWith('header'));
}

/** An empty part is kept as undefined, since naming a user's token says that the call is not the application's. */
function withParts(credential: Credential, scheme: Scheme, parts: object): Credential {
  const entries: [string, unknown][] = Object.entries(parts);
  for (const [name, given] of entries) {
    const part = Object.hasOwn(KINDS_BY_SPELLING, name) ? 'value' : name;
    if (!isPart(part)) throw invalid(`the credential for ${scheme.name} has an unknown part, ${name}`);
    const text = part === 'tokenParams' && given && typeof given === 'object' ? formOf(given) : (given ?? '');
    if (typeof text !== 'string') throw invalid(`the ${part} of the credential for ${scheme.name} must be a string`);
    const value = cleaned(scheme, part, text);
    if (value !== undefined || !(part in credential)) credential[part] = value;
  }
  return credential;
}

function formOf(parameters: object): string {
  const entries = parameters instanceof URLSearchParams ? [...parameters] : Object.entries(parameters);
  return String(new URLSearchParams(entries.filter(([, value]) => value !== undefined)));
}

const invalid = (message: string): AuthError => new AuthError('invalid_credentials', message);
