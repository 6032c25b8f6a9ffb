import { childPointer, isObject, OasError } from '@oas/core';
import { type Assembly, originOf, startAssembly } from './assembly.ts';
import { follow } from './follow.ts';
import { DOCUMENT } from './grammar.ts';
import { notFound } from './look-up.ts';
import { gatherScopes } from './scopes.ts';
import type { Site } from './sites.ts';
import { includeSubtypes } from './subtypes.ts';
import { keepImplicitTags } from './tags.ts';
import type { Miss } from './targets.ts';
import type { Bundle, BundleDiagnostic, Reader, Scopes, Source } from './types.ts';

/** Looking for the nearest name compares it with every other, so only this many references get a suggestion. */
const MAX_SUGGESTIONS = 100;

/** A reference can wait on one that is followed later. Real documents need two or three rounds. */
const MAX_ROUNDS = 16;

const NO_FILES: Reader = {
  data: () => Promise.reject(new OasError('no_reader', 'no reader for other files was given')),
};

/**
 * Makes one document of `root` and the files that it refers to. References stay references, so cycles are kept.
 * `root.data` is never changed, and is itself the result when nothing needs rewriting.
 */
export async function bundle(root: Source, reader: Reader = NO_FILES): Promise<Bundle> {
  if (!isObject(root.data)) throw new OasError('not_openapi', 'an OpenAPI document must be an object');
  const assembly = startAssembly(root, root.data, reader);
  const { draft, files, sites, edition, diagnostics } = assembly;
  if (edition.hasSelf && typeof root.data.$self === 'string') draft.remove('/$self');
  sites.scan(root.data, DOCUMENT, '', { file: files.root, pointer: '' });

  const { misses, scopes } = await followAll(assembly);
  keepImplicitTags(assembly);
  const { unresolved, dangling } = explain(assembly, misses);
  return {
    document: draft.document,
    scopes,
    unresolved,
    diagnostics,
    dangling,
    originOf: (pointer) => originOf(assembly, pointer),
  };
}

/** Follows the queued references, then retries those that missed: a later file may have declared their target. */
async function followAll(assembly: Assembly): Promise<{ misses: Map<Site, Miss>; scopes: Scopes }> {
  const { sites } = assembly;
  for (let round = 1; ; round++) {
    const misses = new Map<Site, Miss>();
    let followed = 0;
    let scopes: Scopes;
    do {
      for (let site = sites.next(); site; site = sites.next()) {
        const miss = await follow(assembly, site);
        if (miss) misses.set(site, miss);
        else followed++;
      }
      scopes = gatherScopes(assembly);
      includeSubtypes(assembly);
    } while (sites.isWaiting);
    if (misses.size === 0 || followed === 0 || round === MAX_ROUNDS) return { misses, scopes };
    for (const site of misses.keys()) sites.add(site);
  }
}

function explain(assembly: Assembly, misses: Map<Site, Miss>): Pick<Bundle, 'unresolved' | 'dangling'> {
  const { draft, files } = assembly;
  const unresolved = new Map<string, string>();
  const dangling: BundleDiagnostic[] = [];
  for (const [site, miss] of misses) {
    const pointer = childPointer(site.holder, site.field);
    // Left as it is, a fragment from another file could name something in the entry document by chance.
    const isForeign = site.from.file !== files.root && site.role !== 'security' && site.ref.startsWith('#');
    const ref = isForeign ? site.from.file.name + site.ref : site.ref;
    if (isForeign) draft.set(pointer, ref);
    if (unresolved.has(ref)) continue;
    const message =
      'fault' in miss
        ? `${site.role === 'security' ? 'security scheme' : '$ref'} ${ref} cannot be followed: ${miss.fault}`
        : notFound(ref, unresolved.size < MAX_SUGGESTIONS ? miss.searched : undefined);
    unresolved.set(ref, message);
    const origin = originOf(assembly, pointer);
    dangling.push({
      construct: 'reference.ref',
      support: 'unsupported',
      severity: 'warning',
      message,
      pointer,
      origin,
    });
  }
  return { unresolved, dangling };
}
