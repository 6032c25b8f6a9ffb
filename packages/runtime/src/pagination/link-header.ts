const LINK = /<([^<>]*)>((?:[^,"<]|"(?:[^"\\]|\\.)*")*)/g;
const PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** The targets of a `Link` header by relation (RFC 8288). The first of each counts. */
export function linksIn(header: string | string[] = []): Map<string, string> {
  const links = new Map<string, string>();
  for (const [, target = '', parameters = ''] of String(header).matchAll(LINK)) {
    const [, , quoted, bare] = [...parameters.matchAll(PARAMETER)].find(([, name]) => /^rel$/i.test(name ?? '')) ?? [];
    for (const relation of (quoted ?? bare ?? '').toLowerCase().split(/\s+/)) {
      if (!links.has(relation)) links.set(relation, target.trim());
    }
  }
  return links;
}
