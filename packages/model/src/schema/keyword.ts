import type { Draft, Named, Site } from '../reading/site.ts';
import type { SchemaComment } from '../showing/comment.ts';
import type { EnumLabels } from '../showing/labels.ts';
import type { ToolDetail, ToolValue } from '../showing/tool.ts';
import type { SchemaObject } from './types.ts';

/**
 * How one keyword of a Schema Object is read, typed and shown. Its file in `keywords/` also exports its `Check`, if it
 * refuses any value. Write it as a plain literal, with no call in it, so that a bundler can drop it.
 */
export interface Keyword<Name extends string = string> extends Named<Name> {
  /** The first draft of JSON Schema that has it. A schema of an older dialect ignores it. */
  since?: Draft;
  /** It refuses no value. So it is kept beside a `$ref` in every dialect, and a bad one loosens nothing. */
  annotation?: true;
  /** JSON Schema does not have it, so a schema that is handed to another validator goes without. */
  openApiOnly?: true;
  /** It holds regular expressions, which the validator needs its pattern guard to run. */
  holdsPatterns?: true;

  /** Carries its value over to `site.out`. False if the value is of the wrong kind, which is then reported. */
  read?(value: unknown, site: Site, keyword: Named<Name>): boolean;
  /** Runs on every schema once all its keywords are read, for what depends on the others. */
  settle?(site: Site, keyword: Named<Name>): void;
  /** The keywords that must be settled and shown before it. */
  after?: string[];
  /** It may move the other keywords into a union, so it is settled behind all that do not. */
  wraps?: true;

  /** The only values that it allows. The generated type is their union. */
  literals?(schema: SchemaObject): unknown[] | undefined;
  /** What it says of the values of `enum`, for comments and tools alike. */
  labels?(schema: SchemaObject): EnumLabels;
  /** What it adds to the JSDoc of a generated type, which `describe` prints too. Asked of a schema that has it. */
  comment?(schema: SchemaObject): SchemaComment | undefined;
  /** What it adds to the schema of an MCP tool. Asked of a value that has it. */
  tool?(value: ToolValue, keyword: Named<Name>): ToolDetail | undefined;
}
