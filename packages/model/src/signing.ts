import type { Manifest } from './generated/manifest.ts';

/** Whether a manifest has a scheme that signs with AWS Signature Version 4. */
export function signsForAws({ auth }: Manifest): boolean {
  return Object.values(auth.schemes).some(({ type }) => type === 'sigv4');
}
