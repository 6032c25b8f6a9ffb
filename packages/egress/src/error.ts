import type { EgressErrorCode } from '@oas/core';

/** A request that got no complete response. The message names the origin at most: never a query or user info. */
export class EgressError extends Error {
  override readonly name = 'EgressError';
  readonly code: EgressErrorCode;
  /** Whether any of the request was written to a connection, so that it may have taken effect. */
  readonly sent: boolean;

  constructor(code: EgressErrorCode, message: string, { sent = false }: { sent?: boolean } = {}) {
    super(message);
    this.code = code;
    this.sent = sent;
  }
}

/** What to do about a fault, by its code, where OpenSSL's words do not say. */
const TLS_REMEDIES: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/,
    'name a private authority with --ca-file, or tls.ca in code',
  ],
  [/ALERT_CERTIFICATE_REQUIRED/, 'give a client certificate, as in <ID>_CLIENT_CERT and <ID>_CLIENT_KEY'],
  [/^ERR_OSSL_(UNSUPPORTED|X509_KEY_VALUES_MISMATCH)$/, 'the client certificate needs its own private key, as PEM'],
  [/^ERR_OSSL_BAD_DECRYPT$/, "decrypt the client certificate's key, or give its passphrase in code"],
];

/** A short account of a fault from Node or undici, with its code. Their errors are not kept: they may hold raw bytes. */
export function describeFault(fault: unknown): string {
  if (fault instanceof AggregateError) return describeFault(fault.errors[0]);
  if (!(fault instanceof Error)) return String(fault);
  const code = codeOf(fault);
  const text = 'reason' in fault && typeof fault.reason === 'string' ? fault.reason : fault.message;
  const account = !code || text.includes(code) || code.startsWith('UND_') ? text : `${text} (${code})`;
  const [, remedy] = TLS_REMEDIES.find(([is]) => is.test(code)) ?? [];
  return remedy ? `${account}; ${remedy}` : account;
}

/** The `code` of an error from Node or undici, or an empty string. */
export function codeOf(fault: Error): string {
  return 'code' in fault && typeof fault.code === 'string' ? fault.code : '';
}
