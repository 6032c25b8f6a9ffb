import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf, OasError, printable } from '@oas/core';
import { filterActions, findAction, type Manifest } from '@oas/model';
import { type ExposedApi, exposeApi } from '../api.ts';
import { MAX_TOOLS } from '../tools/toolbox.ts';
import { serveOnStdio, serveUnopened } from './serve.ts';

/** A manifest that is not read yet, and the little that is known of it. */
export interface UnreadManifest extends Pick<Manifest, 'id' | 'api'> {
  actionCount: number;
  read(): Promise<Manifest>;
}

const HELP = `Serves this connector's actions as MCP tools on standard input and output.

  --tools <list|search>         a tool for each action, or four that search and call (default: by size)
  --read-only                   leave out every action that writes
  --include <selector>          keep only tag:X, path:GLOB, method:X or name:GLOB (repeatable)
  --exclude <selector>          leave these out (repeatable)
  --effect <action=read|write>  say whether an action writes (repeatable)
  --base-url <url>              where the API is, in place of the document's server
  --header <name=value>         send this with every call (repeatable)
  --ca-file <file>              trust this certificate authority (PEM) besides Node's own
  --validate <mode>             off, standard or strict (default: standard)
  --timeout <seconds>           the deadline of a call (default: 30)
  --idempotency-header <name>   the header in which the API takes an idempotency key
  --max-result-bytes <count>    where a result is cut (default: 40000)

Credentials come from the environment: see .env.example.

Example:
  $ node mcp/server.js --read-only --include tag:issues
`;

const TEXT = { type: 'string' } as const;
const TEXTS = { type: 'string', multiple: true } as const;
const FLAGS = {
  tools: TEXT,
  'read-only': { type: 'boolean' },
  include: TEXTS,
  exclude: TEXTS,
  effect: TEXTS,
  'base-url': TEXT,
  header: TEXTS,
  'ca-file': TEXT,
  validate: TEXT,
  timeout: TEXT,
  'idempotency-header': TEXT,
  'max-result-bytes': TEXT,
  help: { type: 'boolean', short: 'h' },
} as const;

type Flags = ReturnType<typeof parseFlags>;
const parseFlags = (args: string[]) => parseArgs({ args, options: FLAGS }).values;

/** The program of a connector's `mcp/server.js`. Wrong arguments are explained, and set the exit code to 2. */
export async function runStdio(source: Manifest | UnreadManifest, argv: string[]): Promise<void> {
  try {
    const flags = parseFlags(argv);
    const open = async () => apiFor('read' in source ? await source.read() : source, flags);
    if (flags.help) process.stdout.write(HELP);
    else if ('read' in source && offersAllBySearch(source, flags)) await serveUnopened(source, open);
    else serveOnStdio(await open());
  } catch (error) {
    const isUsage = !(error instanceof OasError) || error.code === 'usage' || error.code === 'unknown_action';
    const hint = (error instanceof OasError && error.hint) || '--help shows the usage';
    process.stderr.write(`error: ${printable(`${messageOf(error)}\n  ${hint}`)}\n`);
    process.exitCode = isUsage ? 2 : 1;
  }
}

function offersAllBySearch({ actionCount }: UnreadManifest, flags: Flags): boolean {
  if (flags['read-only'] || flags.include || flags.exclude) return false;
  return flags.tools === undefined ? actionCount > MAX_TOOLS : flags.tools === 'search';
}

function apiFor(manifest: Manifest, flags: Flags): ExposedApi {
  const { include = [], exclude = [] } = flags;
  const effects = new Map(
    pairs('--effect', flags.effect).map(([name, effect]) => [
      findAction(manifest, name),
      oneOf('--effect', effect, ['read', 'write']),
    ]),
  );
  const selected = include.length + exclude.length > 0 ? filterActions(manifest, include, exclude) : manifest;
  const actions = selected.actions.map((action) => {
    const effect = effects.get(action);
    return effect ? { ...action, effect } : action;
  });
  const seconds = amount('--timeout', flags.timeout);
  return exposeApi(
    { ...manifest, actions },
    {
      tools: oneOf('--tools', flags.tools, ['list', 'search']),
      readOnly: flags['read-only'],
      maxResultBytes: amount('--max-result-bytes', flags['max-result-bytes']),
      client: {
        baseUrl: flags['base-url'],
        headers: Object.fromEntries(pairs('--header', flags.header)),
        validate: oneOf('--validate', flags.validate, ['off', 'standard', 'strict']),
        idempotencyHeader: flags['idempotency-header'],
        timeout: seconds && seconds * 1000,
        tls: flags['ca-file'] === undefined ? undefined : { ca: readFileSync(flags['ca-file'], 'utf8') },
      },
    },
  );
}

function oneOf<const T extends string>(flag: string, text: string | undefined, choices: T[]): T | undefined {
  const choice = choices.find((candidate) => candidate === text);
  if (choice === text) return choice;
  throw new OasError('usage', `${flag} must be one of ${choices.join(', ')}`);
}

function amount(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new OasError('usage', `${flag} must be a number, 0 or more`);
}

/** The error does not repeat the argument, which may be a secret. */
function pairs(flag: string, texts: string[] = []): [string, string][] {
  return texts.map((text) => {
    const [, name, value = ''] = /^([^=:]+)(?:=|: *)(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new OasError('usage', `${flag} takes NAME=VALUE`);
    return [name, value];
  });
}
