import { addConjuncts } from '../reading/readers.ts';
import type { Named, Site } from '../reading/site.ts';
import type { Keyword } from '../schema/keyword.ts';

/** One that leads nowhere accepts anything. The validator follows it itself, as it does `allOf`. */
export const refKeyword: Keyword = {
  name: '$ref',
  construct: 'schema.ref',
  read(value, site, keyword) {
    if (typeof value !== 'string') return false;
    const pointer = targetOf(value, site, keyword);
    if (pointer !== undefined) site.out.$ref = site.define(pointer);
    return true;
  },
};

/** Becomes a plain reference, to the schema that it means in the scope of this use. */
export const dynamicRefKeyword: Keyword = {
  name: '$dynamicRef',
  construct: 'schema.dynamic-ref',
  since: 2020,
  read: readDynamicRef,
};

/** The form that `$dynamicRef` had in 2019-09. */
export const recursiveRefKeyword: Keyword = {
  name: '$recursiveRef',
  construct: 'schema.recursive-ref',
  since: 2019,
  read: readDynamicRef,
};

function readDynamicRef(value: unknown, site: Site, keyword: Named): boolean {
  if (typeof value !== 'string') return false;
  const pointer = site.dynamicTarget() ?? targetOf(value, site, keyword);
  if (pointer === undefined) return true;
  const $ref = site.define(pointer);
  if (site.raw.$ref === undefined && site.out.$ref === undefined) site.out.$ref = $ref;
  else addConjuncts(site, [{ $ref }]);
  return true;
}

function targetOf(reference: string, site: Site, keyword: Named): string | undefined {
  const target = site.document.target(reference);
  if (!target) site.note('loosened', keyword, `any value is accepted: ${site.document.whyUnresolved(reference)}`);
  return target?.pointer;
}
