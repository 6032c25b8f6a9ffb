import { OasError } from '@oas/core';

/** The bounds on what is loaded. Past one, loading stops with a `limit_exceeded` error. */
export const LOAD_LIMITS = {
  /** Of the document and all that it refers to. */
  bytes: 256 * 2 ** 20,
  /** In one file. In YAML every line, comma and opening bracket counts as one. */
  values: 8_000_000,
  /** Levels of objects and arrays. */
  nesting: 256,
  /** Made by the aliases of one YAML file, or by overlays. */
  copiedValues: 1_000_000,
  copiedCharacters: 64_000_000,
  /** Of all JSONPath queries, beyond a few dozen reads of each value by each query. */
  overlaySteps: 2_000_000,
  /** Local files that references ask for. */
  files: 10_000,
  remoteFiles: 500,
  remoteBytes: 64 * 2 ** 20,
  /** Remote files in a row, each referred to by the one before. */
  remoteDepth: 32,
} as const;

type Limit = keyof typeof LOAD_LIMITS;

const SUBJECTS: Record<Limit, string> = {
  bytes: 'bytes',
  values: 'values',
  nesting: 'levels of nesting',
  copiedValues: 'values made by aliases or overlays',
  copiedCharacters: 'characters made by aliases or overlays',
  overlaySteps: 'steps for the targets of overlays',
  files: 'referenced files',
  remoteFiles: 'remote files',
  remoteBytes: 'bytes in remote files',
  remoteDepth: 'remote files in a chain',
};

/** The refusal of a document that is past a limit. */
export function limitError(limit: Limit, at: string, hint?: string): OasError {
  const amount = LOAD_LIMITS[limit].toLocaleString('en');
  return new OasError('limit_exceeded', `the document is past the limit of ${amount} ${SUBJECTS[limit]}`, { at, hint });
}

/** Refuses a document whose `amount` of something is past its limit. `at` names the place. */
export function checkLimit(limit: Limit, amount: number, at: () => string): void {
  if (amount > LOAD_LIMITS[limit]) throw limitError(limit, at());
}
