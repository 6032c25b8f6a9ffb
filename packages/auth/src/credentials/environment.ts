import type { Environment } from '@oas/core';
import { AuthError } from '../error.ts';
import type { Scheme } from '../schemes/scheme.ts';
import type { Credential, VariablePart } from '../types.ts';
import { cleaned } from './parts.ts';

const PARTS: VariablePart[] = [
  'value',
  'clientId',
  'clientSecret',
  'refreshToken',
  'tokenUrl',
  'scope',
  'tokenParams',
  'cert',
  'key',
  'accessKeyId',
  'secretAccessKey',
  'sessionToken',
  'region',
];

/** The credential that the environment holds for a scheme just now. */
export function credentialInEnvironment(scheme: Scheme, env: Environment): Credential {
  const credential: Credential = {};
  for (const part of PARTS) {
    for (const variable of scheme.definition.env?.[part] ?? []) {
      const text = cleaned(scheme, part, env[variable]);
      if (text === undefined) continue;
      credential[part] = part === 'cert' || part === 'key' ? pemIn(variable, text) : text;
      break;
    }
  }
  return credential;
}

/** Every variable that a scheme reads. */
export const variablesOf = ({ definition }: Scheme): string[] => PARTS.flatMap((part) => definition.env?.[part] ?? []);

/** A variable holds PEM text, perhaps on one line with `\n` for its breaks, or the path of a PEM file. */
function pemIn(variable: string, text: string): string {
  if (text.includes('-----BEGIN')) return text.replaceAll('\\n', '\n');
  try {
    // Where there is no `process`, no file is readable.
    return globalThis.process.getBuiltinModule('node:fs').readFileSync(text, 'utf8');
  } catch {
    throw new AuthError('invalid_credentials', `${variable} is neither PEM text nor the path of a readable file`);
  }
}
