// The gate: runs the staged package's own checks, which import it as its users will. Nothing is sent.
// It throws for an action that cannot be called, and otherwise posts the fault, if any, of each example.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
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

const { stage, examples }: GateTask = workerData;
const { actionFaults, exampleFault }: Checks = await import(pathToFileURL(join(stage, 'test', 'checks.js')).href);

const [fault] = actionFaults();
if (fault) throw new Error(fault);
parentPort?.postMessage(examples.map(exampleFault));
