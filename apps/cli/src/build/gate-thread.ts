// The gate: imports the staged package as its users will, checks every action, and tries the examples. Nothing is
// sent. It throws for an action that cannot be called, and otherwise posts the fault, if any, of each example.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { Manifest, RequestExample } from '@oas/model';
import type * as Runtime from '@oas/runtime';

/** What the thread is given. */
export interface GateTask {
  stage: string;
  examples: RequestExample[];
}

const { stage, examples }: GateTask = workerData;
const url = (name: string): string => pathToFileURL(join(stage, name)).href;

const { createClient } = await import(url('index.js'));
const { createConnector }: typeof Runtime = await import(url('runtime.js'));
const manifest: Manifest = (await import(url('manifest.json'), { with: { type: 'json' } })).default;
const connector = createConnector(manifest, { env: {} });
const client: Record<string, unknown> = createClient({ env: {} });

for (const { name, methodName } of manifest.actions) {
  if (typeof client[methodName] !== 'function') throw new Error(`${name} has no method`);
  const [fault] = connector.checkExample({ action: name, name: 'empty', input: {} });
  if (fault) throw new Error(`${name}: ${fault.message}`);
}

parentPort?.postMessage(
  examples.map((example) => {
    const [fault] = connector.checkExample(example);
    return fault && `${fault.in}${fault.path} ${fault.message}`;
  }),
);
