// The query protocol of AWS wraps data in elements that its documents do not declare.
import type { SchemaView } from '../schema/view.ts';
import { childElements, type Element } from './tree.ts';

/** A document's root, and whether it follows the conventions of AWS. */
export interface Unwrapped {
  root: Element;
  isAws: boolean;
}

/** The answer to `ListUsers` stands in `<ListUsersResponse><ListUsersResult>`. Its content is moved up to the root. */
export function withoutResultWrapper(root: Element, view: SchemaView): Unwrapped {
  const name = root.local.replace(/Response$/, 'Result');
  const [wrapper, another] = name === root.local ? [] : childElements(root).filter(({ local }) => local === name);
  if (!wrapper || another || view.names.has(name)) {
    const isAws = /^https?:\/\/[^/]*\.amazonaws\.com\//.test(root.namespace ?? '');
    return { root: isAws && isOnlyProperty(root, view) ? { ...root, attributes: [], children: [root] } : root, isAws };
  }
  const children = root.children.flatMap((child) => (child === wrapper ? wrapper.children : [child]));
  return { root: { ...root, attributes: [...root.attributes, ...wrapper.attributes], children }, isAws: true };
}

/** S3 and CloudFront answer `<LocationConstraint>…` where their documents describe `{ LocationConstraint }`. */
const isOnlyProperty = (root: Element, { names }: SchemaView): boolean =>
  names.size === 1 && names.has(root.local) && !childElements(root).some(({ local }) => local === root.local);

/** The pairs of a map that is written as `<entry><key>…</key><value>…</value></entry>`, if the element is one. */
export function mapEntries({ attributes, children }: Element): Map<string, Element> | undefined {
  const entries = new Map<string, Element>();
  for (const entry of children) {
    if (typeof entry === 'string' || entry.local !== 'entry' || entry.children.length !== 2) return undefined;
    const [key, value] = ['key', 'value'].map((name) => childElements(entry).find(({ local }) => local === name));
    if (!key || !value || childElements(key).length > 0) return undefined;
    entries.set(key.children.join(''), value);
  }
  return attributes.length === 0 && entries.size === children.length ? entries : undefined;
}
