/** What a keyword adds to the comment on a generated type. It is all plain data: the printer escapes it. */
export interface SchemaComment {
  /** Markdown that says what the value is. A parameter's or body's own description replaces it. */
  summary?: string | undefined;
  /** A paragraph of Markdown after the summary. Those of all keywords are shown. */
  note?: string | undefined;
  format?: string | undefined;
  default?: unknown;
  deprecated?: boolean | undefined;
}
