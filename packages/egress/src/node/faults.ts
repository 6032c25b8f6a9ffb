import { type EgressErrorCode, type OptionLabels, optionLabel } from '@oas/core';
import { EgressError } from '../error.ts';

/** Faults of undici and Node by their name, code or message. Any other means that the connection broke. */
const FAULTS: [RegExp, EgressErrorCode, string][] = [
  [/UND_ERR_(INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT_LENGTH)/, 'invalid_request', 'could not send the request to'],
  [/Invalid EOF state/, 'connection_lost', 'lost the connection to'],
  [/HTTPParserError|UND_ERR_HEADERS_OVERFLOW/, 'bad_response', 'got a malformed response from'],
  // TLS 1.3 rejects a client certificate only after the handshake has ended for the client.
  [/ERR_SSL_/, 'tls_failed', 'lost the TLS session with'],
];

/** The error that the caller sees for a fault during an exchange. */
export function toEgressError(fault: Error, origin: string, sent: boolean): EgressError {
  if (fault instanceof EgressError) return new EgressError(fault.code, fault.message, { sent });
  const label = `${fault.name} ${codeOf(fault)} ${fault.message}`;
  const [, code = 'connection_lost', event = 'lost the connection to'] = FAULTS.find(([is]) => is.test(label)) ?? [];
  return new EgressError(code, `${event} ${origin}: ${describeFault(fault)}`, { sent });
}

/** What to do about a fault, by its code, where OpenSSL's words do not say. */
const tlsRemedies = (labels: OptionLabels | undefined): [RegExp, string][] => [
  [
    /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/,
    `name a private authority with ${optionLabel('tls.ca', labels)}`,
  ],
  [/ALERT_CERTIFICATE_REQUIRED/, 'give a client certificate, as in <ID>_CLIENT_CERT and <ID>_CLIENT_KEY'],
  [/^ERR_OSSL_(UNSUPPORTED|X509_KEY_VALUES_MISMATCH)$/, 'the client certificate needs its own private key, as PEM'],
  [/^ERR_OSSL_BAD_DECRYPT$/, "decrypt the client certificate's key, or give its passphrase in code"],
];

/** A short account of a fault from Node or undici, with its code. Their errors are not kept: they may hold raw bytes. */
export function describeFault(fault: unknown, labels?: OptionLabels): string {
  if (fault instanceof AggregateError) return describeFault(fault.errors[0], labels);
  if (!(fault instanceof Error)) return String(fault);
  const code = codeOf(fault);
  const text = 'reason' in fault && typeof fault.reason === 'string' ? fault.reason : fault.message;
  const account = !code || text.includes(code) || code.startsWith('UND_') ? text : `${text} (${code})`;
  const [, remedy] = tlsRemedies(labels).find(([is]) => is.test(code)) ?? [];
  return remedy ? `${account}; ${remedy}` : account;
}

/** The `code` of an error from Node or undici, or an empty string. */
function codeOf(fault: Error): string {
  return 'code' in fault && typeof fault.code === 'string' ? fault.code : '';
}
