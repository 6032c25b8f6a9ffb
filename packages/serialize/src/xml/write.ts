// XML Object: data into a document.
import { checkDepth, SerializeError, under } from '../errors.ts';
import { fit } from '../schema/narrow.ts';
import type { SchemaView } from '../schema/view.ts';
import { isRecord, own, plain, textOf } from '../values.ts';
import { itemNode, nodeOf, propertyNode, type XmlNode, XSI } from './nodes.ts';
import { cdataSection, escapeAttribute, escapeText, qualifiedName } from './syntax.ts';

/** An element that is being written. */
interface Open {
  attributes: Map<string, string>;
  /** Namespaces in scope, by prefix; the default one is under the empty string. */
  namespaces: ReadonlyMap<string, string>;
  content: string;
  depth: number;
}

/** Writes a value as an XML document. `name` is that of the form field or part that holds it, if any. */
export function writeXml(value: unknown, view: SchemaView, name?: string): string {
  const node = choose(nodeOf(view, name), value);
  const document: Open = { attributes: new Map(), namespaces: new Map(), content: '', depth: 0 };
  // A document has one root, so a root that has no node of its own is an element after all.
  addElement(document, { ...node, type: 'element' }, plain(value));
  return document.content;
}

function addNode(parent: Open, declared: XmlNode, given: unknown): void {
  const value = plain(given);
  const node = choose(declared, value);
  if (node.type === 'element') {
    // Where the schema does not say that the element wraps a list, each item is one such element.
    if (!Array.isArray(value) || node.inner || node.view.is('array')) addElement(parent, node, value);
    else addContent(parent, { ...node, type: 'none' }, value, node.view.types.has('array') ? undefined : node);
  } else if (value === null) return;
  else if (node.type === 'attribute') addAttribute(parent, node, scalar(value));
  else if (node.type === 'cdata') parent.content += cdataSection(scalar(value));
  else if (node.type === 'text') parent.content += escapeText(scalar(value));
  else addContent(parent, node, value);
}

function addElement(parent: Open, node: XmlNode, value: unknown): void {
  const name = qualifiedName(node.prefix, nameOf(node));
  const element: Open = { attributes: new Map(), namespaces: parent.namespaces, content: '', depth: parent.depth };
  if (node.namespace) declare(element, node.prefix ?? '', node.namespace);

  if (value == null) addAttribute(element, { name: 'nil', prefix: 'xsi', namespace: XSI }, 'true');
  else if (node.inner) addNode(element, node.inner, value);
  else addContent(element, node, value);

  let tag = name;
  for (const [attribute, text] of element.attributes) tag += ` ${attribute}="${text}"`;
  parent.content += value == null ? `<${tag}/>` : `<${tag}>${element.content}</${name}>`;
}

function addContent(element: Open, node: XmlNode, value: unknown, eachItem?: XmlNode): void {
  checkDepth(element.depth++);
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      under(index, () => addNode(element, eachItem ?? itemNode(node, index), item ?? null));
  } else if (isRecord(value)) {
    // In the schema's order, since XML schemas often demand one. Attributes come first, as they may declare namespaces.
    const names = [...new Set([...node.view.names, ...Object.keys(value)])].filter(
      (name) => own(value, name) !== undefined,
    );
    const isAttribute = (name: string): boolean => propertyNode(node, name).type === 'attribute';
    for (const name of [...names.filter(isAttribute), ...names.filter((other) => !isAttribute(other))]) {
      under(name, () => addNode(element, propertyNode(node, name), value[name]));
    }
  } else element.content += escapeText(textOf(value));
  element.depth--;
}

function addAttribute(element: Open, node: Pick<XmlNode, 'name' | 'prefix' | 'namespace'>, text: string): void {
  // An attribute is in a namespace only through a prefix.
  const prefix = node.prefix ?? (node.namespace && `ns${element.namespaces.size}`);
  if (prefix && node.namespace && prefix !== 'xml') declare(element, prefix, node.namespace);
  setAttribute(element, qualifiedName(prefix, nameOf(node)), text);
}

function declare(element: Open, prefix: string, namespace: string): void {
  if (element.namespaces.get(prefix) === namespace) return;
  element.namespaces = new Map(element.namespaces).set(prefix, namespace);
  setAttribute(element, prefix ? `xmlns:${prefix}` : 'xmlns', namespace);
}

function setAttribute(element: Open, name: string, text: string): void {
  if (element.attributes.has(name)) throw new SerializeError(`would give an element the attribute ${name} twice`);
  element.attributes.set(name, escapeAttribute(text));
}

function nameOf({ name }: Pick<XmlNode, 'name'>): string {
  if (name === undefined)
    throw new SerializeError('has no XML name: its schema needs `xml.name`, or pass the XML as a string');
  return name;
}

/** A list in an attribute or in text is separated by spaces, as in XML Schema. */
function scalar(value: unknown): string {
  if (isRecord(value)) throw new SerializeError('cannot be an object: it is an XML attribute or text');
  return Array.isArray(value) ? value.map(textOf).join(' ') : textOf(value);
}

/** The branch of a union that fits the value best. */
function choose(node: XmlNode, value: unknown): XmlNode {
  if (!node.choices) return node;
  const scores = node.choices.map(({ view }) => fit(view, value));
  return choose(node.choices[scores.indexOf(Math.max(...scores))] ?? { ...node, choices: undefined }, value);
}
