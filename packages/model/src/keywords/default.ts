import { readData } from '../reading/readers.ts';
import { fitsTypes, retype } from '../reading/scalars.ts';
import type { Named, Site } from '../reading/site.ts';
import { exactKeywords, setExactKeywords } from '../schema/exact.ts';
import type { Keyword } from '../schema/keyword.ts';
import { isBeyondDouble, listedTypes } from '../schema/own-types.ts';
import { keywordValues } from '../showing/tool.ts';

/** A tool leaves out a longer default. */
const MAX_SHOWN_LENGTH = 100;

/** It is shown, and never sent. */
export const defaultKeyword: Keyword<'default'> = {
  name: 'default',
  construct: 'schema.default',
  annotation: true,
  after: ['const', 'contentEncoding'],
  read: readData,
  settle(site, keyword) {
    if (site.out.default !== undefined) fitToType(site, keyword);
    if (site.out.default !== undefined) setExactKeywords(site.out, { default: site.out.default });
  },
  comment: (schema) => ({ default: exactKeywords(schema).default }),
  tool(value) {
    const [fallback] = keywordValues(value, 'default');
    const isScalar = ['string', 'number', 'boolean'].includes(typeof fallback);
    const isShown = isScalar && !isBeyondDouble(fallback) && String(fallback).length <= MAX_SHOWN_LENGTH;
    return isShown ? { keywords: { default: fallback } } : undefined;
  },
};

function fitToType(site: Site, keyword: Named): void {
  const { out, raw } = site;
  const types = listedTypes(out);
  if (fitsTypes(out.default, types) || (out.default === null && (raw.nullable ?? raw['x-nullable']) === true)) return;
  const retyped = retype(out.default, types);
  if (retyped === undefined) delete out.default;
  else out.default = retyped;
  const outcome = retyped === undefined ? 'ignored' : 'converted';
  site.note('repaired', keyword, `default is not of type ${types.join(' or ')}; ${outcome}`);
}
