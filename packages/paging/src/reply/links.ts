import { plain } from '../names.ts';
import type { Field } from '../shape/fields.ts';
import { hrefOf, isRecord } from '../values.ts';

/** A link, with the attributes that bear on paging. */
export interface Link {
  href: string;
  /** Sentry links to a next page always, and says here whether it has results. */
  results?: unknown;
  /** STAC asks for a POST, with this body in place of the first or merged into it. */
  method?: unknown;
  body?: unknown;
  merge?: unknown;
}

const LINK = /<([^<>]*)>((?:[^,"<]|"(?:[^"\\]|\\.)*")*)/g;
const PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** The links of a reply by relation: those of its `Link` header (RFC 8288), then those of a `links` array. */
export function linksIn(header: string | string[] | undefined, fields: Field[]): Map<string, Link> {
  const links = new Map<string, Link>();
  const add = (relations: unknown, link: Link): void => {
    for (const relation of String(relations)
      .toLowerCase()
      .split(/[\s,]+/)) {
      if (!links.has(relation)) links.set(relation, link);
    }
  };
  for (const [, target = '', text = ''] of String(header ?? '').matchAll(LINK)) {
    const parameters = [...text.matchAll(PARAMETER)];
    const parameter = (wanted: string): string | undefined => {
      const [, , quoted, bare] = parameters.find(([, name]) => name?.toLowerCase() === wanted) ?? [];
      return quoted ?? bare;
    };
    add(parameter('rel'), { href: target.trim(), results: parameter('results') });
  }
  for (const { names, node } of fields) {
    if (!Array.isArray(node) || !/links?$/.test(names[0])) continue;
    for (const link of node.filter(isRecord)) {
      const href = hrefOf(link);
      const relation = String(link.rel ?? link.relation);
      add(plain(relation) === 'nextpage' ? 'next' : relation, { ...link, href: typeof href === 'string' ? href : '' });
    }
  }
  return links;
}
