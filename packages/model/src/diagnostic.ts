import type { ConstructId } from './generated/construct-id.ts';
import type { Support } from './generated/report.ts';

/** `error` cost an operation, `warning` weakened a check or a feature, and `info` changed nothing that matters. */
export type Severity = 'error' | 'warning' | 'info';

/** What a stage says about one place in a document. */
export interface Diagnostic {
  construct: ConstructId;
  support: Support;
  severity: Severity;
  message: string;
  /** A JSON Pointer into the stage's input; once compiled, into the user's `file`. */
  pointer: string;
  /** Relative to the document's folder, or a URL. */
  file?: string;
  line?: number;
  column?: number;
  /** The operations that it touches, as `GET /pets`. */
  operations?: string[];
}
