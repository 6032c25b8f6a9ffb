// A parsed document, with its namespaces settled.
import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { countOf, type Reading, WEIGHTS } from '../decode/reading.ts';
import { decodeText } from '../decode/text.ts';
import { DecodeError, LimitError, MAX_DEPTH } from '../errors.ts';
import { XSI } from './nodes.ts';

/** The name of an element or attribute. */
export interface Name {
  /** As written, with its prefix. */
  name: string;
  local: string;
  prefix: string | undefined;
  namespace: string | undefined;
}

/** An attribute. */
export interface Attribute extends Name {
  value: string;
}

/** An element. White space that only lays out its children is left out. */
export interface Element extends Name {
  isNil: boolean;
  attributes: Attribute[];
  children: (Element | string)[];
}

/** The children of an element that are elements. */
export const childElements = ({ children }: Element): Element[] =>
  children.filter((child) => typeof child === 'object');

type Scope = (prefix: string) => string | undefined;

/** The text of a document. RFC 7303 ranks a byte order mark first, then the media type, then the declaration. */
export function xmlText(bytes: Uint8Array, charset: string | undefined, reading: Reading): string {
  const start = String.fromCharCode(...bytes.subarray(0, 128));
  // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
  const declared = /^<\?xml[^>]* encoding=["'](?!utf-16)([\w.-]+)/i.exec(start)?.[1];
  return decodeText(bytes, charset ?? declared, reading);
}

/** Parses a document. The parser reads no DTD, so no entity is ever expanded or fetched. */
export function parseTree(text: string, reading: Reading): Element {
  // An empty element counts as the two tags that it stands for, and an attribute as half a tag.
  const nodes = countOf('<', text) + countOf('/>', text) + (countOf('="', text) + countOf("='", text)) / 2;
  reading.spend(nodes * WEIGHTS.xmlNode);
  let root: XmlElement | null;
  try {
    root = parseXml(text.trimStart(), { preserveCdata: true }).root;
  } catch (cause) {
    throw cause instanceof RangeError ? tooDeep() : new DecodeError('the content is not well-formed XML', { cause });
  }
  if (!root) throw new DecodeError('the XML has no root element');
  return convert(root, (prefix) => (prefix === 'xml' ? 'http://www.w3.org/XML/1998/namespace' : undefined), 0);
}

const tooDeep = (): LimitError => new LimitError(`nests deeper than the limit of ${MAX_DEPTH} levels`);

const isDeclaration = (name: string): boolean => name === 'xmlns' || name.startsWith('xmlns:');

function convert(source: XmlElement, outer: Scope, depth: number): Element {
  if (depth > MAX_DEPTH) throw tooDeep();
  const written = Object.keys(source.attributes);
  const scope: Scope = written.some(isDeclaration)
    ? (prefix) => source.attributes[prefix ? `xmlns:${prefix}` : 'xmlns'] ?? outer(prefix)
    : outer;

  const attributes: Attribute[] = [];
  let isNil = false;
  for (const name of written) {
    if (isDeclaration(name)) continue;
    const { local, prefix, namespace } = nameIn(scope, name);
    const value = source.attributes[name] ?? '';
    // The specification's own examples use `xsi` without declaring it.
    const isInstruction = namespace === undefined ? prefix === 'xsi' : namespace === XSI;
    if (!isInstruction || local === 'type') attributes.push({ name, local, prefix, namespace, value });
    else if (local === 'nil') isNil = value === 'true' || value === '1';
  }

  const { name, local, prefix, namespace = prefix ? undefined : scope('') } = nameIn(scope, source.name);
  const children = childrenOf(source, scope, depth);
  return { name, local, prefix, namespace: namespace || undefined, isNil, attributes, children };
}

function childrenOf(source: XmlElement, scope: Scope, depth: number): Element['children'] {
  const nodes = source.children.filter((child) => child instanceof XmlElement || child instanceof XmlText);
  const hasMarkup = nodes.some(({ type }) => type !== 'text');
  const hasText = nodes.some((node) => node instanceof XmlText && !isBlank(node));
  const children: Element['children'] = [];
  for (const [index, node] of nodes.entries()) {
    if (node instanceof XmlElement) {
      children.push(convert(node, scope, depth + 1));
      continue;
    }
    // White space is text between two CDATA sections, and on one line with other text.
    const isWithinText = nodes[index - 1] instanceof XmlText && nodes[index + 1] instanceof XmlText;
    if (hasMarkup && isBlank(node) && !isWithinText && (!hasText || node.text.includes('\n'))) continue;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + node.text;
    else children.push(node.text);
  }
  return children;
}

const isBlank = ({ type, text }: XmlText): boolean => type === 'text' && /^[ \t\n]*$/.test(text);

function nameIn(scope: Scope, name: string): Name {
  const colon = name.indexOf(':');
  const prefix = colon === -1 ? undefined : name.slice(0, colon);
  return { name, local: name.slice(colon + 1), prefix, namespace: prefix && scope(prefix) };
}
