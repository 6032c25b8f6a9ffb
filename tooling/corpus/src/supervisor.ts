import { type ChildProcess, fork } from 'node:child_process';
import type { CorpusDocument } from './documents.ts';
import { blankOutcome, type Outcome, record, type Step } from './outcome.ts';

/** What a worker is asked to do. */
export interface Job {
  document: CorpusDocument;
  /** The folder of the built CLI. */
  cli: string;
  /** Where the connector goes. */
  out: string;
}

/** What a worker says: the step that it starts, and at last the outcome. */
export type Message = { step: Step } | { outcome: Outcome };

/** Keeps one worker, and replaces it when it crashes or hangs. */
export class Supervisor {
  readonly #timeout: number;
  #worker: ChildProcess | undefined;

  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  /** The outcome of a job. A crash or a hang is a failure of the step that was running. */
  run(job: Job): Promise<Outcome> {
    this.#worker ??= fork(new URL('./worker.ts', import.meta.url), { stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    const worker = this.#worker;
    let step: Step = 'generate';
    let stderr = '';

    return new Promise((resolve) => {
      const finish = (outcome: Outcome): void => {
        clearTimeout(timer);
        worker.removeAllListeners('message').removeAllListeners('close').stderr?.removeAllListeners('data');
        resolve(outcome);
      };
      const fail = (cause: string): void => {
        const outcome = blankOutcome(job.document.name);
        record(outcome.failures, step, cause, /^.*error.*$/im.exec(stderr)?.[0] ?? '');
        finish(outcome);
        this.stop();
      };
      const timer = setTimeout(fail, this.#timeout, 'timed out');

      worker.stderr?.on('data', (chunk) => {
        stderr += chunk;
      });
      worker.on('message', (message: Message) => {
        if ('outcome' in message) finish(message.outcome);
        else step = message.step;
      });
      worker.on('close', () => fail('crashed')).send(job);
    });
  }

  /** Ends the worker, whatever it is doing. */
  stop(): void {
    this.#worker?.kill('SIGKILL');
    this.#worker = undefined;
  }
}
