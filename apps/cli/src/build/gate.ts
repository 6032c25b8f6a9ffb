import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Manifest, messageOf, OasError, type RequestExample } from '@oas/model';
import type * as Runtime from '@oas/runtime';
import { MANIFEST_FILE } from './stored.ts';

/** The document's examples, sorted by whether the staged connector can send them. */
export interface Vetted {
  sound: RequestExample[];
  /** Why each of the others is left out. */
  notes: string[];
}

/** Imports the staged package as its users will, checks every action, and tries the examples. Nothing is sent. */
export async function runGate(stage: string, examples: RequestExample[]): Promise<Vetted> {
  const url = (name: string): string => pathToFileURL(join(stage, name)).href;
  try {
    const { createClient } = await import(url('index.js'));
    const { createConnector }: typeof Runtime = await import(url('runtime.js'));
    const manifest: Manifest = (await import(url(MANIFEST_FILE), { with: { type: 'json' } })).default;
    const connector = createConnector(manifest, { env: {} });
    checkActions(connector, createClient({ env: {} }));
    return vet(connector, examples);
  } catch (cause) {
    throw new OasError(
      'gate_failed',
      `the new connector failed its checks, so nothing was replaced: ${messageOf(cause)}`,
      { cause },
    );
  }
}

function checkActions(connector: Runtime.Connector, client: Record<string, unknown>): void {
  for (const { name, methodName } of connector.manifest.actions) {
    if (typeof client[methodName] !== 'function') throw new Error(`${name} has no method`);
    const [fault] = connector.checkExample({ action: name, name: 'empty', input: {} });
    if (fault) throw new Error(`${name}: ${fault.message}`);
  }
}

function vet(connector: Runtime.Connector, examples: RequestExample[]): Vetted {
  const vetted: Vetted = { sound: [], notes: [] };
  for (const { action, name, input, contentType } of examples) {
    const example = { action, name, input, contentType };
    const [fault] = connector.checkExample(example);
    if (!fault) vetted.sound.push(example);
    else
      vetted.notes.push(
        `Example "${name}" of ${action} is left out of the tests: ${fault.in}${fault.path} ${fault.message}`,
      );
  }
  return vetted;
}
