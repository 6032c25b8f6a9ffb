import { AuthError } from '@oas/auth';
import { messageOf } from '@oas/core';
import { EgressError } from '@oas/egress';
import type { InputLocation } from '@oas/model';
import { DecodeError, SerializeError } from '@oas/serialize';
import type { ResultFields, ValidationError } from './result.ts';

/** The parts of an input, in the order of a request. */
export const LOCATIONS: readonly InputLocation[] = ['path', 'query', 'querystring', 'header', 'cookie', 'body'];

const SHOWN = 3;

/** Validation errors as one line: `query/limit must be at most 100; …`. */
export function summarize(errors: readonly ValidationError[]): string {
  const shown = errors.slice(0, SHOWN).map((error) => `${error.in}${error.path} ${error.message}`);
  if (errors.length > SHOWN) shown.push(`and ${errors.length - SHOWN} more`);
  return shown.join('; ');
}

/** Ends a call that has no response. It is thrown inside the runtime, and leaves it as a result. */
export class CallFailure extends Error {
  readonly code: string;
  /** What is wrong with the input. With none, the fault lies in the transport. */
  readonly errors: ValidationError[];

  constructor(code: string, message: string, errors: ValidationError[] = []) {
    super(message);
    this.code = code;
    this.errors = errors;
  }

  toResult(): ResultFields {
    return {
      outcome: this.errors.length > 0 ? 'validation_error' : 'transport_error',
      status_code: null,
      headers: {},
      body: null,
      validation_errors: this.errors,
      error: { code: this.code, message: this.message },
    };
  }
}

/** The failure of a call whose input or options are wrong. */
export function invalidInput(errors: ValidationError[], code = 'invalid_input'): CallFailure {
  return new CallFailure(code, summarize(errors), errors);
}

/** What a call makes of anything thrown while it runs. */
export function toFailure(error: unknown): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof SerializeError) {
    const location = LOCATIONS.find((candidate) => candidate === error.in) ?? 'body';
    return invalidInput([{ in: location, path: error.path, message: error.message }]);
  }
  if (error instanceof AuthError && error.code === 'invalid_credentials') {
    return new CallFailure(error.code, error.message, [
      { in: 'options', path: '/credentials', message: error.message },
    ]);
  }
  if (error instanceof EgressError || error instanceof AuthError) return new CallFailure(error.code, error.message);
  return new CallFailure(error instanceof DecodeError ? 'bad_response' : 'request_failed', messageOf(error));
}
