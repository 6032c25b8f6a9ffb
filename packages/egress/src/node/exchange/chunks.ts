import type { EgressError } from '../../error.ts';

/** The server is held back once this much waits to be read. */
const HIGH_WATER_BYTES = 256 * 1024;

/** The controls of the connection behind a body. */
export interface Flow {
  pause(): void;
  resume(): void;
  cancel(): void;
}

/**
 * A body as it arrives, with backpressure. Unlike a Node stream, it hands out what came before a fault,
 * and lets go of its connection even when it is closed unread.
 */
export class Chunks implements AsyncIterableIterator<Uint8Array> {
  readonly #flow: Flow;
  #queue: Uint8Array[] = [];
  #queuedBytes = 0;
  #ended = false;
  #error: EgressError | undefined;
  #readers: (() => void)[] = [];

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  /** Whether the server is waiting for the reader. */
  get paused(): boolean {
    return this.#queuedBytes >= HIGH_WATER_BYTES;
  }

  push(chunk: Uint8Array): void {
    if (this.#ended || chunk.length === 0) return;
    this.#queue.push(chunk);
    this.#queuedBytes += chunk.length;
    if (this.paused) this.#flow.pause();
    this.#wake();
  }

  end(error?: EgressError): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#error = error;
    if (error?.code === 'aborted') this.#queue = [];
    this.#wake();
  }

  async next(): Promise<IteratorResult<Uint8Array>> {
    while (this.#queue.length === 0 && !this.#ended) await new Promise<void>((wake) => this.#readers.push(wake));
    const value = this.#queue.shift();
    if (!value) {
      if (this.#error) throw this.#error;
      return { done: true, value };
    }
    const wasPaused = this.paused;
    this.#queuedBytes -= value.length;
    if (wasPaused && !this.paused && !this.#ended) this.#flow.resume();
    return { done: false, value };
  }

  async return(): Promise<IteratorResult<Uint8Array>> {
    this.#queue = [];
    this.end();
    this.#flow.cancel();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #wake(): void {
    for (const wake of this.#readers.splice(0)) wake();
  }
}
