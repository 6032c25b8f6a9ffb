/** A store that cannot be used, or a record that cannot be read or changed. The message never holds a secret. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code:
    | 'store_unavailable'
    | 'no_file_system'
    | 'wrong_key'
    | 'damaged_record'
    | 'newer_format'
    | 'lock_busy'
    | 'lock_lost';

  constructor(code: StoreError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The error for a change by someone who no longer holds the record's lock. */
export const lockLost = (): StoreError =>
  new StoreError('lock_lost', 'the record was not changed, because its lock was released or taken over');
