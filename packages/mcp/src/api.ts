import type { Action, Input, Manifest } from '@oas/model';
import { type CallOptions, type ClientOptions, createConnector, type Result } from '@oas/runtime';
import { createGuard, type Guard } from './arguments/guard.ts';
import { refusal } from './results/refusal.ts';
import { collectStream, expectsStream, type StreamBounds } from './results/stream.ts';
import { Shapes } from './schemas/shape.ts';

/** One tool for each action, or four that search, describe, read and write. */
export type ToolMode = 'list' | 'search';

/** How an API is offered. */
export interface ExposeOptions {
  /** How its calls are made. Credentials are always masked in results. */
  client?: ClientOptions;
  /** Leaves out every action that writes. */
  readOnly?: boolean;
  /** Default: `list` up to 40 tools and 100 KB, else `search`. */
  tools?: ToolMode;
  /** The size at which a tool's result is cut. Default 40,000, which clients take whole; 4,000 at least. */
  maxResultBytes?: number;
  /** How much of a stream one call reads. Default: 100 items or 10,000 ms. */
  stream?: Partial<StreamBounds>;
}

/** An API as it is offered to callers who are trusted with its actions, but not with its host or credentials. */
export interface ExposedApi {
  /** Holds only the actions on offer. */
  manifest: Manifest;
  options: ExposeOptions;
  shapes: Shapes;
  guard: Guard;
  /** Runs an action. A stream is collected into a list, within its bounds. */
  call(action: Action, input: Input, options: CallOptions): Promise<Result>;
  /** What the operator should know at start-up. */
  notes(): string[];
  close(): Promise<void>;
}

/** Offers the actions of a manifest. It does no work for an action until that action is used. */
export function exposeApi(whole: Manifest, options: ExposeOptions = {}): ExposedApi {
  const { client = {}, readOnly, stream } = options;
  const connector = createConnector(whole, { ...client, redact: true, exactNumbers: true });
  const offered = readOnly ? whole.actions.filter(({ effect }) => effect === 'read') : whole.actions;
  const { idempotencyHeader } = client;
  const actions = idempotencyHeader ? offered.map((action) => ({ idempotencyHeader, ...action })) : offered;
  const manifest = actions === whole.actions ? whole : { ...whole, actions };
  const guard = createGuard(manifest.auth, client.headers);

  return {
    manifest,
    options,
    shapes: new Shapes(manifest.$defs),
    guard,
    async call(action, input, given) {
      const errors = guard.check(action, input);
      if (errors.length > 0) return refusal(errors);
      // Only the document and the operator know whether the API honours a key. If it does not, a repeat writes twice.
      const isUnprovenKey =
        given.idempotencyKey !== undefined && action.effect === 'write' && !action.idempotencyHeader;
      const callOptions = isUnprovenKey ? { ...given, retries: 0 } : given;
      if (!expectsStream(action, input, callOptions)) return connector.call(action.name, input, callOptions);
      return collectStream((signal) => connector.sequence(action.name, input, { ...callOptions, signal }), {
        items: stream?.items ?? 100,
        time: stream?.time ?? 10_000,
        signal: callOptions.signal,
      });
    },
    notes: () => [...writingGets(whole, readOnly), ...connector.warnings()],
    close: connector.close,
  };
}

function writingGets({ actions }: Manifest, readOnly: boolean | undefined): string[] {
  const names = actions.filter(({ method, effect }) => method === 'GET' && effect === 'write').map(({ name }) => name);
  if (names.length === 0) return [];
  return [`these GETs are taken for writes${readOnly ? ', and so left out' : ''}: ${names.join(', ')}`];
}
