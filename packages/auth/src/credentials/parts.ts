import type { Scheme } from '../schemes/scheme.ts';
import type { Credential } from '../types.ts';

/** The name of a part of a credential. */
export type Part = keyof Credential;

/** Drops the white space that comes with pasting, and gives nothing for an empty part. A password keeps its spaces. */
export function cleaned({ kind }: Scheme, part: Part, text: string | undefined): string | undefined {
  if (!text) return undefined;
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  const isLogin = part === 'value' && (kind === 'basic' || kind === 'digest');
  return isLogin || part === 'password' || part === 'passphrase' ? text.replace(/\r?\n?$/, '') : trimmed;
}
