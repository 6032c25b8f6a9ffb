import { AuthError, certificateInEnvironment } from '@oas/auth';
import { OasError } from '@oas/core';
import { noteCertificateFiles } from '../own-inputs.ts';
import type { DocumentFlags } from './groups.ts';

/** The client certificate in an id's variables. A server that asks for one asks before it serves its document. */
export function certificateOf(id: string): DocumentFlags['certificate'] {
  noteCertificateFiles(id.toUpperCase());
  try {
    return certificateInEnvironment(id.toUpperCase(), process.env);
  } catch (cause) {
    throw cause instanceof AuthError ? new OasError('usage', cause.message, { cause }) : cause;
  }
}
