/** The deadline of a request that names none. */
export const DEFAULT_TIMEOUT_MS = 30_000;

/** The cap on a buffered response that names none. */
export const DEFAULT_MAX_BYTES = 128 * 1024 * 1024;
