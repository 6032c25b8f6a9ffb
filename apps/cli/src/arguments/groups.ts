import type { Adjustments } from '@oas/derive/adjust';
import type { ValidationMode } from '@oas/runtime';
import { Option } from 'commander';
import { collect, collectHeaders, collectPairs, collectPrefixes, parseAmount, parseCount, parseId } from './parsers.ts';

// The options that several commands share, each group beside the type of its parsed values.

const under = (heading: string, options: Option[]): Option[] => options.map((option) => option.helpGroup(heading));

export const idOption = (description: string): Option => new Option('--id <id>', description).argParser(parseId);
export const baseUrlOption = (): Option =>
  new Option('--base-url <url>', "where the API is, in place of the document's server");
export const headerOption = (description: string): Option =>
  new Option('--header <name=value>', description).argParser(collectHeaders('--header'));

/** Parsed by {@link caFileOption}. */
export interface TrustFlags {
  caFile?: string;
  /** The text of that file, which is read once, before the command runs: it may be a pipe. */
  ca?: string;
  /** The client certificate of `--id`, for a document that is fetched. */
  certificate?: { cert: string; key: string };
}

/** For every command that fetches. {@link clientOptions} has it too. */
export const caFileOption = (): Option =>
  new Option('--ca-file <file>', "trust this certificate authority (PEM) besides Node's own");

/** Parsed by {@link documentOptions}. */
export interface DocumentFlags extends TrustFlags {
  overlay?: string[];
  refRoot?: string;
  remoteRefs?: boolean;
  documentHeader?: Record<string, string>;
  verbose?: boolean;
}

/** How a document is read. */
export const documentOptions = (): Option[] =>
  under('Reading the document:', [
    new Option('--overlay <file>', 'apply an OpenAPI Overlay first (repeatable)').argParser(collect),
    new Option('--ref-root <dir>', 'let $ref read files under this folder too'),
    new Option('--remote-refs', "let $ref fetch from the document's own origin"),
    new Option('--document-header <name=value>', "send this to the document's origin only (repeatable)").argParser(
      collectHeaders('--document-header'),
    ),
  ]);

/** Parsed by {@link selectionOptions}. */
export interface SelectionFlags {
  include?: string[];
  exclude?: string[];
  readOnly?: boolean;
  effect?: Record<string, string>;
}

/** Which actions count. */
export const selectionOptions = (): Option[] =>
  under('Choosing actions:', [
    new Option('--include <selector>', 'keep only tag:X, path:GLOB, method:X or name:GLOB (repeatable)').argParser(
      collect,
    ),
    new Option('--exclude <selector>', 'leave these out (repeatable)').argParser(collect),
    new Option('--read-only', 'leave out every action that writes'),
    new Option('--effect <action=read|write>', 'say whether an action writes (repeatable)').argParser(
      collectPairs('--effect'),
    ),
  ]);

/** Parsed by {@link authOptions}. */
export interface AuthFlags {
  auth?: Adjustments['auth'];
  authScheme?: string[];
  authPrefix?: Record<string, string>;
}

/** How calls authenticate. */
export const authOptions = (): Option[] =>
  under('Authentication:', [
    new Option('--auth <kind>', 'declare a scheme: bearer, basic, header:NAME, query:NAME, sigv4:SERVICE or none'),
    new Option('--auth-scheme <name>', "always send this one of the document's schemes (repeat to combine)").argParser(
      collect,
    ),
    new Option('--auth-prefix <[scheme=]text>', 'put text such as "token " before an API key').argParser(
      collectPrefixes,
    ),
  ]);

/** Parsed by {@link clientOptions}. Times are in seconds. */
export interface ClientFlags extends TrustFlags {
  baseUrl?: string;
  server?: string;
  serverVariable?: Record<string, string>;
  serverUrl?: Record<string, string>;
  header?: Record<string, string>;
  validate?: ValidationMode;
  timeout?: number;
  retries?: number;
  idempotencyHeader?: string;
  followRedirects?: boolean;
}

/** How calls are made. */
export const clientOptions = (): Option[] =>
  under('Calling the API:', [
    baseUrlOption(),
    new Option('--server <which>', "one of the document's servers, by index, name or URL"),
    new Option('--server-variable <name=value>', 'fill a {variable} of the server (repeatable)').argParser(
      collectPairs('--server-variable'),
    ),
    new Option('--server-url <from=to>', "move a single operation's own server (repeatable)").argParser(
      collectPairs('--server-url'),
    ),
    headerOption('send this with every call (repeatable)'),
    new Option('--validate <mode>', 'how strictly to check both ways (default: standard)').choices([
      'off',
      'standard',
      'strict',
    ]),
    new Option('--timeout <seconds>', 'the deadline of a call; idle time for a stream (default: 30)').argParser(
      parseAmount,
    ),
    new Option('--retries <count>', 'how often a safe request may be repeated (default: 2)').argParser(parseCount),
    new Option('--idempotency-header <name>', 'the header in which the API takes an idempotency key'),
    new Option('--follow-redirects', 'follow up to five redirects'),
    caFileOption(),
  ]);
