import type { EgressErrorCode } from '@oas/core';
import { codeOf, describeFault, EgressError } from '../error.ts';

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
