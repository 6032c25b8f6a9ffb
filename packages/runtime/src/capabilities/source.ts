import { type Action, type ActionIssue, type Effect, effectsByAction, type Input, type Manifest } from '@oas/model';
import { createConnector } from '../connector.ts';
import { type JsonResult, toJsonResult } from '../json-result.ts';
import type { CallOptions, ClientOptions } from '../options.ts';
import type { Outcome } from '../result.ts';
import { createActionSchemas, outcomesOf, type StandaloneSchema } from './schemas.ts';

/** One action as a node of a workflow engine. All but its handler is JSON. */
export interface Capability {
  /** `<source>.<tag or default>.<action>`. */
  name: string;
  action: string;
  summary?: string;
  description?: string;
  deprecated: boolean;
  effect: Effect;
  /** What the handler takes. It is made when it is first read. */
  readonly inputSchema: StandaloneSchema;
  /** What the handler gives. It is made when it is first read. */
  readonly outputSchema: StandaloneSchema;
  outcomes: Outcome[];
  /** What could not be honoured for this action. */
  issues: ActionIssue[];
  /** Runs the action. Bytes are base64 both ways. */
  handler(input?: Input, options?: CallOptions): Promise<JsonResult>;
}

/** A client's options, and the name of the source. Engines store results, so `redact` is on by default. */
export interface CapabilityOptions extends ClientOptions {
  /** Starts each node's name. Default: the manifest's id. */
  source?: string;
}

/** One node for each action of a manifest. They share one client. */
export function capabilities(manifest: Manifest, options: CapabilityOptions = {}): Capability[] {
  const { source = manifest.id, redact = true, ...client } = options;
  const connector = createConnector(manifest, { ...client, redact });
  const schemas = createActionSchemas(manifest.$defs);
  const overruled = effectsByAction(manifest, options.effects);

  return manifest.actions.map((action) => {
    const { name, summary, description } = action;
    let inputSchema: StandaloneSchema | undefined;
    let outputSchema: StandaloneSchema | undefined;
    return {
      name: `${source}.${groupOf(action)}.${name}`,
      action: name,
      ...(summary && { summary }),
      ...(description && { description }),
      deprecated: action.deprecated ?? false,
      effect: overruled.get(action) ?? action.effect,
      get inputSchema() {
        inputSchema ??= schemas.input(action);
        return inputSchema;
      },
      get outputSchema() {
        outputSchema ??= schemas.output(action);
        return outputSchema;
      },
      outcomes: outcomesOf(action),
      issues: action.issues ?? [],
      handler: async (input, callOptions) => toJsonResult(await connector.call(name, input, callOptions)),
    };
  });
}

/** The first tag, with no dot or space in it, so that a name always has three parts. */
function groupOf({ tags = [] }: Action): string {
  return tags[0]?.match(/[\p{L}\p{M}\p{N}_-]+/gu)?.join('_') ?? 'default';
}
