import type { Keyword, Site } from '@oas/model';
import { KEYWORDS } from '@oas/model/all-keywords';

const SETTLING = [...KEYWORDS.values()].filter((keyword) => keyword.settle);

/** Carries each keyword of the table over to `site.out`. One with a value of the wrong kind is left out. */
export function readKeywords(site: Site): void {
  const { raw, dialect } = site;
  const isBareReference = typeof raw.$ref === 'string' && !dialect.refSiblings;
  for (const name in raw) {
    const keyword = KEYWORDS.get(name);
    if (!keyword || raw[name] === undefined || (keyword.since ?? 0) > dialect.draft) continue;
    if (!isBareReference || keyword.annotation || name === '$ref') read(keyword, raw[name], site);
  }
  for (const keyword of SETTLING) keyword.settle?.(site, keyword);
}

function read(keyword: Keyword, value: unknown, site: Site): void {
  const { name } = keyword;
  if (!keyword.read) return;
  if (keyword.read(value, site, keyword)) {
    if (typeof value === 'string' && isUnquoted(Reflect.get(site.out, name))) {
      site.note('repaired', keyword, `${name} must not be quoted; converted`);
    }
  } else if (value === null) site.note('repaired', keyword, `${name} is empty; ignored`);
  else
    site.note(keyword.annotation ? 'repaired' : 'loosened', keyword, `${name} cannot be ${describe(value)}; ignored`);
}

const isUnquoted = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'this list';
  if (typeof value === 'object') return 'this object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}
