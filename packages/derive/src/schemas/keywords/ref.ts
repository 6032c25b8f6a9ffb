import type { ConstructId } from '@oas/model';
import { whyUnresolved } from '@oas/resolve';
import { type KeywordReader, noteKeyword, type Site } from '../site.ts';
import { addConjuncts } from './applicators.ts';

/** Reads `$ref`. One that leads nowhere accepts anything. */
export const ref: KeywordReader = (value, site) => {
  if (typeof value !== 'string') return false;
  const pointer = targetOf(site, value, 'schema.ref', '$ref');
  if (pointer !== undefined) site.out.$ref = site.context.define(pointer, site.context.scope);
  return true;
};

/** Reads a dynamic reference as a plain one, to the schema that it means in the scope of this use. */
export const dynamicRef =
  (keyword: '$dynamicRef' | '$recursiveRef'): KeywordReader =>
  (value, site) => {
    if (typeof value !== 'string') return false;
    const { source, scope, define } = site.context;
    const anchor = source.bundle.scopes.dynamicRefs.get(site.pointer);
    const construct = keyword === '$dynamicRef' ? 'schema.dynamic-ref' : 'schema.recursive-ref';
    const pointer = (anchor === undefined ? undefined : scope.get(anchor)) ?? targetOf(site, value, construct, keyword);
    if (pointer === undefined) return true;
    const $ref = define(pointer, scope);
    if (site.raw.$ref === undefined && site.out.$ref === undefined) site.out.$ref = $ref;
    else addConjuncts(site, [{ $ref }]);
    return true;
  };

function targetOf(site: Site, reference: string, construct: ConstructId, keyword: string): string | undefined {
  const { source } = site.context;
  const target = source.target(reference);
  if (!target) {
    noteKeyword(
      site,
      'loosened',
      construct,
      keyword,
      `any value is accepted: ${whyUnresolved(source.bundle, reference)}`,
    );
  }
  return target?.pointer;
}
