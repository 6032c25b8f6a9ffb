// The gate: runs the staged package's own checks, which import it as its users will. Nothing is sent.
// It is sent the stage, and then the examples, once the whole client is there.
// It throws for an action that cannot be called, and otherwise posts the fault, if any, of each example.
import { on } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import type { RequestExample } from '@oas/model';

/** The exports of a connector's `test/checks.js`. */
interface Checks {
  actionFaults(): string[];
  exampleFault(example: RequestExample): string | undefined;
}

if (!parentPort) throw new Error('the gate runs as a worker');
const messages = on(parentPort, 'message');
const received = async <Message>(): Promise<Message> => (await messages.next()).value[0];

const stage = await received<string>();
const staged = (name: string) => import(pathToFileURL(join(stage, name)).href);
await staged('runtime.js');
const examples = await received<RequestExample[]>();
const { actionFaults, exampleFault }: Checks = await staged('test/checks.js');

const [fault] = actionFaults();
if (fault) throw new Error(fault);
parentPort.postMessage(examples.map(exampleFault));
