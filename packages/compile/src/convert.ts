import { type JsonObject, OasError } from '@oas/core';
import { type DocumentSource, type LoadOptions, load } from '@oas/load';
import type { Diagnostic } from '@oas/model';
import type { Target } from '@oas/swagger2-convert';
import { prepare, type Stage } from './prepare.ts';

/** How to read a document, and what to write. */
export interface ConvertDocumentOptions extends LoadOptions {
  /** The version that Swagger 2.0 becomes. Default: `3.0`. An OpenAPI 3 document keeps its own. */
  target?: Target;
  /** Is told when each stage starts. */
  onStage?: (stage: Stage) => void;
}

/** One OpenAPI 3 document. */
export interface ConvertedDocument {
  /** Parts of it may be one shared object: clone it before you edit it. */
  document: JsonObject;
  /** With the user's own file and pointer. */
  diagnostics: Diagnostic[];
}

/** Reads a document and the files that it refers to, and makes one OpenAPI 3 document of them. */
export async function convertDocument(
  source: DocumentSource,
  options: ConvertDocumentOptions = {},
): Promise<ConvertedDocument> {
  const { target, onStage } = options;
  onStage?.('load');
  const loaded = await load(source, options);
  if (target && loaded.version !== '2.0' && !loaded.version.startsWith(target)) {
    throw new OasError('usage', `${loaded.name} is OpenAPI ${loaded.version}; only Swagger 2.0 converts to ${target}`);
  }
  let isWhole = true;
  const { resolved, diagnostics, dangling } = await prepare(loaded, {
    converting: { target, trace: false },
    onStage,
    // With no `text`, an `externalValue` stays: before 3.2 no field could hold its content.
    reader: {
      data(url, referrer) {
        isWhole = false;
        return loaded.reader.data(url, referrer);
      },
    },
  });
  // Bundling settles `$id` and `$self`, which a document that is already whole has no reason to lose.
  const isUnchanged = isWhole && loaded.version !== '2.0' && diagnostics.length === 0;
  if (!isUnchanged && resolved.scopes?.hasOverrides) {
    throw new OasError('cannot_bundle', `${loaded.name} has a $dynamicRef that would change its meaning in one file`, {
      hint: 'use the document as it is: every other command follows dynamic references',
    });
  }
  return { document: isUnchanged ? loaded.data : resolved.document, diagnostics: [...diagnostics, ...dangling] };
}
