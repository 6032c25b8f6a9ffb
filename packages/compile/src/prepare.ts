import type { LoadedDocument } from '@oas/load';
import type { Diagnostic } from '@oas/model';
import { type BundleDiagnostic, bundle, type Reader, type ResolvedDocument } from '@oas/resolve';
import type { ConvertOptions } from '@oas/swagger2-convert';
import { withOperations } from './operations.ts';

/** The stages of a compilation, in order. Only Swagger 2.0 is converted. */
export type Stage = 'load' | 'resolve' | 'convert' | 'derive';

/** Gives anything that has a pointer the file and pointer that the user wrote. */
export type Trace = <T extends { pointer: string }>(item: T) => T & { file: string };

/** One OpenAPI 3 document, and the way back from it to the user's files. */
export interface Prepared {
  resolved: ResolvedDocument;
  /** Of the stages so far, already traced. */
  diagnostics: Diagnostic[];
  /** The references that lead nowhere, traced. Deriving reports these itself, with what each one costs. */
  dangling: Diagnostic[];
  /** For pointers into `resolved.document`. */
  trace: Trace;
}

interface PrepareOptions {
  reader: Reader;
  converting?: ConvertOptions;
  onStage?: (stage: Stage) => void;
}

/** Bundles a document, then converts it: a Swagger 2.0 fragment in another file has no version of its own. */
export async function prepare(
  loaded: LoadedDocument,
  { reader, converting, onStage }: PrepareOptions,
): Promise<Prepared> {
  onStage?.('resolve');
  const bundled = await bundle(loaded, reader);
  const trace: Trace = (item) => ({ ...item, ...loaded.sourceOf(bundled.originOf(item.pointer)) });
  const report = ({ origin, ...diagnostic }: BundleDiagnostic): Diagnostic => ({
    ...withOperations(diagnostic, bundled.document),
    ...loaded.sourceOf(origin),
  });
  const diagnostics = [...loaded.diagnostics, ...bundled.diagnostics.map(report)];
  const dangling = bundled.dangling.map(report);
  if (loaded.version !== '2.0') return { resolved: bundled, diagnostics, dangling, trace };

  onStage?.('convert');
  const { convert } = await import('@oas/swagger2-convert');
  const { document, notes, sourcePointer } = convert(bundled.document, converting);
  return {
    resolved: { document, scopes: bundled.scopes, unresolved: bundled.unresolved },
    diagnostics: [...diagnostics, ...notes.map((note) => trace(withOperations(note, bundled.document)))],
    dangling,
    trace: (item) => trace({ ...item, pointer: sourcePointer(item.pointer) }),
  };
}
