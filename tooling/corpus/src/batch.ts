import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkTypes } from './checks/types.ts';
import type { CorpusDocument } from './documents.ts';
import type { Outcome } from './outcome.ts';
import { Supervisor } from './supervisor.ts';

/** A batch shares a worker and a run of tsc. These bounds keep the memory of both in check. */
const MAX_DOCUMENTS = 100;
const MAX_BYTES = 20_000_000;

/** What every batch needs. */
export interface Bench {
  cli: string;
  tsc: string;
  /** Holds connectors until they are checked. */
  scratch: string;
  /** Milliseconds for one document, and for one run of tsc. */
  timeout: number;
}

/** Batches for this many workers, the largest documents first so that no worker is left alone with one at the end. */
export function toBatches(documents: CorpusDocument[], workers: number): CorpusDocument[][] {
  const most = Math.min(MAX_DOCUMENTS, Math.ceil(documents.length / workers));
  const batches: CorpusDocument[][] = [];
  let bytes = 0;
  for (const document of documents.toSorted((a, b) => b.bytes - a.bytes)) {
    const batch = batches.at(-1);
    bytes += document.bytes;
    if (batch && batch.length < most && bytes <= MAX_BYTES) batch.push(document);
    else {
      batches.push([document]);
      bytes = document.bytes;
    }
  }
  return batches;
}

/** Takes documents through every step, and deletes their connectors. */
export async function runBatch(documents: CorpusDocument[], { cli, tsc, scratch, timeout }: Bench): Promise<Outcome[]> {
  const folder = mkdtempSync(join(scratch, 'batch-'));
  const supervisor = new Supervisor(timeout);
  const outcomes = new Map<string, Outcome>();
  for (const [at, document] of documents.entries()) {
    outcomes.set(`${at}`, await supervisor.run({ document, cli, out: join(folder, `${at}`) }));
  }
  supervisor.stop();

  await checkTypes(tsc, folder, new Map([...outcomes].filter(([, { built }]) => built)), timeout);
  rmSync(folder, { recursive: true });
  return [...outcomes.values()];
}
