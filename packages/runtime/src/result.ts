import type { InputLocation } from '@oas/model';

/** How a call ended. A call never throws for any of these. */
export type Outcome =
  'ok' | 'http_error' | 'unexpected_status' | 'validation_error' | 'transport_error' | 'business_error';

/** Response headers by lower-case name. One that came more than once is a list. */
export type ResponseHeaders = Record<string, string | string[]>;

/** One place where a value breaks its schema, or cannot be sent. */
export interface ValidationError {
  /** The part of the input, or the input as a whole, the call's options, or the response body. */
  in: InputLocation | 'input' | 'options' | 'response';
  /** A JSON Pointer within that part. */
  path: string;
  message: string;
}

/** What there is to explain about a call. It never holds a credential. */
export interface CallError {
  /** Names the cause, in snake case. */
  code: string;
  message: string;
}

/** The fields of every result. */
export interface ResultFields<O extends Outcome = Outcome, Status = number | null, Body = unknown> {
  outcome: O;
  /** Null when there was no complete response. */
  status_code: Status;
  headers: ResponseHeaders;
  /** Decoded by its media type; bytes where that has no structure, and null when it is empty. */
  body: Body;
  /** What is wrong with the input, or how the response differs from its schema. */
  validation_errors: ValidationError[];
  error?: CallError;
  /** What the caller should know besides, such as a value of theirs that lost, or a credential masked in the body. */
  warnings?: string[];
}
