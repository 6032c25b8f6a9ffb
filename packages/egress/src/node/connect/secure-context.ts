import { readFile } from 'node:fs/promises';
import type { SecureContext } from 'node:tls';
import type { TlsOptions } from '../../types.ts';

/** The client certificate of a connection, and whom it trusts: the authorities that Node does, and `ca` besides. */
export async function secureContext({ ca, cert, key, passphrase }: TlsOptions = {}): Promise<SecureContext> {
  const { createSecureContext } = process.getBuiltinModule('node:tls');
  const secure = createSecureContext({ cert: pem(cert), key: pem(key), passphrase });
  const added = pem(ca);
  if (!added) return secure;
  if (!/-----BEGIN [A-Z\d ]*CERTIFICATE-----/.test(added.toString())) {
    throw new Error('what was given as a certificate authority holds no certificate in PEM form');
  }
  // The option `ca` would replace Node's store, which may be the system's. This adds to a copy of it.
  for (const authorities of [added, ...(await extraAuthorities())]) secure.context.addCACert(authorities);
  return secure;
}

/** Node 20 leaves these out of the copy. A file that cannot be read is one that Node has warned of, and ignores. */
async function extraAuthorities(): Promise<Buffer[]> {
  const path = process.env.NODE_EXTRA_CA_CERTS;
  return path ? Promise.all([readFile(path)]).catch(() => []) : [];
}

const pem = (text: string | Uint8Array | undefined): Buffer | undefined => (text ? Buffer.from(text) : undefined);
