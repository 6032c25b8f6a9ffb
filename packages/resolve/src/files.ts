import { childPointer, isObject, type JsonObject, OasError } from '@oas/core';
import type { Edition } from './edition.ts';
import { DOCUMENT, type Grammar, SCHEMA } from './grammar.ts';
import { hasIdentifier, idOf } from './identifiers.ts';
import type { Reader, Source } from './types.ts';
import { absoluteUri, ancestry, splitRef } from './uri.ts';
import { walk } from './walk.ts';

/** A file that has been read. */
export interface SourceFile extends Required<Source> {
  /** By the pointer of their root. The empty pointer is always there. */
  resources: Map<string, Resource>;
}

/** A place in a file. */
export interface Place {
  file: SourceFile;
  pointer: string;
}

/** A part of a file with its own base URI (JSON Schema Core, section 4.3.5). Anchors map to pointers in the file. */
export interface Resource extends Place {
  uri: string;
  /** The `$schema` in force. */
  dialect: unknown;
  anchors: Map<string, string>;
  dynamicAnchors: Map<string, string>;
}

/** The innermost resource that holds a place. */
export function resourceAt({ file, pointer }: Place): Resource {
  for (const ancestor of ancestry(file.resources.size > 1 ? pointer : '')) {
    const resource = file.resources.get(ancestor);
    if (resource) return resource;
  }
  throw new Error(`${file.name} has no root resource`);
}

/** Runs a read. A refusal or a fault in the file is returned as text, since it costs only the reference. */
export async function attempt<T>(read: () => Promise<T>): Promise<{ value: T } | { fault: string }> {
  try {
    return { value: await read() };
  } catch (error) {
    if (!(error instanceof OasError) || error.code === 'limit_exceeded') throw error;
    return { fault: `${error.message}${error.at ? ` at ${error.at}` : ''}${error.hint ? `; ${error.hint}` : ''}` };
  }
}

/** The files read so far, and the URIs that name them and their schemas. */
export class Files {
  readonly root: SourceFile;
  readonly byUrl = new Map<string, SourceFile>();
  readonly byUri = new Map<string, Resource>();
  readonly #faults = new Map<string, string>();
  readonly #edition: Edition;
  readonly #reader: Reader;

  constructor(root: Source, edition: Edition, reader: Reader) {
    this.#edition = edition;
    this.#reader = reader;
    this.root = this.#add(root, undefined);
  }

  /** Reads a file to which `referrer` has a reference with this grammar. Returns the reason if that fails. */
  async open(url: string, referrer: SourceFile, grammar: Grammar): Promise<Resource | string> {
    const request = `${referrer.url} ${url}`;
    const known = this.byUri.get(url) ?? this.#faults.get(request);
    if (known) return known;
    const read = await attempt(() => this.#reader.data(url, referrer.url));
    if ('fault' in read) {
      this.#faults.set(request, read.fault);
      return read.fault;
    }
    const file =
      this.byUrl.get(read.value.url) ??
      this.#index(this.#add(read.value, resourceAt({ file: referrer, pointer: '' }).dialect), grammar);
    const resource = resourceAt({ file, pointer: '' });
    this.byUri.set(url, resource);
    return resource;
  }

  /** Records the identifiers of a schema. Its ancestors' must have been recorded. */
  declare(schema: JsonObject, place: Place): void {
    const parent = resourceAt(place);
    const dialect = schema.$schema ?? parent.dialect;
    const { address, fragment } = splitRef(idOf(schema, dialect) ?? '');
    if (address !== '' && parent.pointer !== place.pointer) {
      this.#addResource(place, absoluteUri(address, parent.uri) ?? address, dialect);
    }
    const { anchors, dynamicAnchors, pointer } = resourceAt(place);
    // Before 2019-09, an anchor was written as an `$id` with only a fragment.
    for (const name of [schema.$anchor, schema.$dynamicAnchor, fragment]) {
      if (typeof name === 'string' && /^[^/]/.test(name) && !anchors.has(name)) anchors.set(name, place.pointer);
    }
    if (typeof schema.$dynamicAnchor === 'string') dynamicAnchors.set(schema.$dynamicAnchor, place.pointer);
    if (schema.$recursiveAnchor === true && pointer === place.pointer) dynamicAnchors.set('', pointer);
  }

  #add({ url, data, name = url }: Source, inheritedDialect: unknown): SourceFile {
    const file: SourceFile = { url, data, name, resources: new Map() };
    const root = isObject(data) ? data : {};
    const dialect = root.$schema ?? root.jsonSchemaDialect ?? inheritedDialect;
    const identity = (this.#edition.hasSelf && root.$self) || (this.#edition.hasIdentifiers && idOf(root, dialect));
    const uri = typeof identity === 'string' ? absoluteUri(splitRef(identity).address, url) : undefined;
    this.byUrl.set(url, file);
    this.byUri.set(url, this.#addResource({ file, pointer: '' }, uri ?? url, dialect));
    return file;
  }

  #addResource(place: Place, uri: string, dialect: unknown): Resource {
    const resource: Resource = { ...place, uri, dialect, anchors: new Map(), dynamicAnchors: new Map() };
    place.file.resources.set(place.pointer, resource);
    if (!this.byUri.has(uri)) this.byUri.set(uri, resource);
    return resource;
  }

  /** The whole file is searched for identifiers, since one may stand outside the part that is referred to. */
  #index(file: SourceFile, grammar: Grammar): SourceFile {
    if (!this.#edition.hasIdentifiers || !isObject(file.data)) return file;
    const isDocument = 'openapi' in file.data || 'components' in file.data;
    walk(file.data, isDocument ? DOCUMENT : grammar, (node, nodeGrammar, path) => {
      if (nodeGrammar === SCHEMA && hasIdentifier(node))
        this.declare(node, { file, pointer: childPointer('', ...path) });
    });
    return file;
  }
}
