// The gate: runs the staged package's own checks, which import it as its users will. Nothing is sent.
// It throws for an action that cannot be called, and otherwise posts the fault, if any, of each example.
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import type { RequestExample } from '@oas/model';

/** What the thread is given. */
export interface GateTask {
  stage: string;
  examples: RequestExample[];
}

/** The exports of a connector's `test/checks.js`. */
interface Checks {
  actionFaults(): string[];
  exampleFault(example: RequestExample): string | undefined;
}

if (!parentPort) throw new Error('the gate runs as a worker');
const [task] = await once(parentPort, 'message');
const { stage, examples }: GateTask = task;
const { actionFaults, exampleFault }: Checks = await import(pathToFileURL(join(stage, 'test', 'checks.js')).href);

const [fault] = actionFaults();
if (fault) throw new Error(fault);
parentPort.postMessage(examples.map(exampleFault));
