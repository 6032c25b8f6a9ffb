import type { JsonObject } from '@oas/core';
import type { Diagnostic } from '@oas/model';
import { Draft } from './draft.ts';
import { type Edition, editionOf } from './edition.ts';
import { Files } from './files.ts';
import { Sites } from './sites.ts';
import type { BundleDiagnostic, Origin, Reader, Source } from './types.ts';

/** The state of one bundling. */
export interface Assembly {
  edition: Edition;
  reader: Reader;
  files: Files;
  draft: Draft;
  sites: Sites;
  /** Where each part that has been taken in stands in the bundle, by its URL and pointer. */
  placements: Map<string, string>;
  /** The names not yet tried for components whose first choice of pointer is the key. */
  spareNames: Map<string, Iterator<string, never>>;
  /** The components that could not have their own name. */
  renamed: string[];
  /** The anchor name that each dynamic reference looks for, by the pointer of its schema. */
  dynamicRefs: Map<string, string>;
  diagnostics: BundleDiagnostic[];
  inlinedCharacters: number;
  repeatedCopies: number;
}

/** The state before anything has been followed. */
export function startAssembly(root: Source, document: JsonObject, reader: Reader): Assembly {
  const edition = editionOf(document);
  const files = new Files(root, edition, reader);
  const draft = new Draft(document, files.root);
  return {
    edition,
    reader,
    files,
    draft,
    sites: new Sites(edition, files, draft),
    placements: new Map(),
    spareNames: new Map(),
    renamed: [],
    dynamicRefs: new Map(),
    diagnostics: [],
    inlinedCharacters: 0,
    repeatedCopies: 0,
  };
}

/** Where the value that now stands at `pointer` was written. */
export function originOf({ draft }: Assembly, pointer: string): Origin {
  const place = draft.originOf(pointer);
  return { url: place.file.url, pointer: place.pointer };
}

/** Records a diagnostic. Its origin is taken at once, since the reference that it is about may be replaced. */
export function note(assembly: Assembly, diagnostic: Diagnostic): void {
  assembly.diagnostics.push({ ...diagnostic, origin: originOf(assembly, diagnostic.pointer) });
}
