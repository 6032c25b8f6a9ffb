// XML Object: a document into the data that its schema describes. What the schema does not describe is kept too.
import { groupBy } from '../decode/fields.ts';
import type { SchemaView } from '../schema/view.ts';
import { itemNode, nodeOf, propertyNode, type XmlNode } from './nodes.ts';
import { type Element, parseTree } from './tree.ts';
import { Unread } from './unread.ts';

/** The key of text that no property describes. It is not a valid XML name, so it cannot clash. */
const TEXT_KEY = '#text';

/** Reads a document by its schema. With none, or one that asks for a plain string, it stays text. */
export function readXml(text: string, view: SchemaView): unknown {
  if (view.types.size === 0 || view.is('string')) return text;
  const root = parseTree(text);
  const node = nodeOf(view);
  return readElement({ ...(node.choices?.find(({ name }) => name === root.local) ?? node), type: 'element' }, root);
}

/** Takes what a node describes from an element; `undefined` when it is not there. */
function readNode(node: XmlNode, unread: Unread, isItem = false): unknown {
  if (node.type === 'attribute') {
    const text = unread.takeAttribute(node);
    return text === undefined ? (node.view.types.has('null') ? null : undefined) : scalar(text, node.view);
  }
  if (node.type === 'text' || node.type === 'cdata') {
    const text = isItem ? unread.takeRun(node) : unread.takeText(node);
    return text === undefined ? undefined : scalar(text, node.view);
  }
  if (node.type === 'none' && !node.choices) return readInPlace(node, unread);
  const element = unread.takeElement(node);
  return element && readElement(node.choices?.find((choice) => unread.matches(choice, element)) ?? node, element);
}

function readInPlace(node: XmlNode, unread: Unread): unknown {
  const { view } = node;
  const schema = view.certain.at(-1);
  if (unread.entered.has(schema)) return undefined;
  unread.entered.add(schema);
  const before = unread.taken;
  let value: unknown;
  if (view.is('array')) value = readItems(node, unread);
  else if (view.types.has('object')) value = Object.fromEntries(readProperties(node, unread));
  else value = view.fromText(unread.takeText(node) ?? '');
  unread.entered.delete(schema);
  return unread.taken > before ? value : undefined;
}

function readElement(node: XmlNode, element: Element): unknown {
  if (element.isNil) return null;
  const { view } = node;
  if (!node.inner && isScalar(element, view)) return view.fromText(element.children.join(''));
  const unread = new Unread(element);
  const inner = node.inner && readNode(node.inner, unread);
  if (inner !== undefined) return inner;

  if (view.is('array')) {
    const items = readItems(node, unread);
    // Within a wrapper every element is an item, whatever it is called.
    for (const child of unread.elements) items.push(readElement(itemNode(node, items.length), child));
    return items;
  }
  if (isScalar(element, view)) return view.fromText(element.children.join(''));
  const properties = readProperties(node, unread);
  if (unread.taken < element.attributes.length + element.children.length) addUndescribed(properties, node, unread);
  return Object.fromEntries(properties);
}

function isScalar({ attributes, children }: Element, view: SchemaView): boolean {
  if (view.is('array') || view.is('object') || children.some((child) => typeof child === 'object')) return false;
  return attributes.length === 0 || (view.types.size > 0 && !view.types.has('object'));
}

function readItems(list: XmlNode, unread: Unread): unknown[] {
  const items: unknown[] = [];
  const { prefixLength } = list.view;
  for (;;) {
    const before = unread.taken;
    const item = readNode(itemNode(list, items.length), unread, true);
    if (item === undefined || (unread.taken === before && items.length >= prefixLength)) return items;
    items.push(item);
  }
}

function readProperties(parent: XmlNode, unread: Unread): Map<string, unknown> {
  const properties = new Map<string, unknown>();
  for (const name of parent.view.names) {
    const node = propertyNode(parent, name);
    const value = readNode(node, unread);
    if (value !== undefined) properties.set(name, value);
    else if (parent.view.requires(name)) {
      // An empty list with no wrapper, and empty text, leave no trace in a document.
      if (node.type === 'none' && node.view.is('array')) properties.set(name, []);
      else if (node.type === 'text' || node.type === 'cdata') properties.set(name, node.view.fromText(''));
    }
  }
  return properties;
}

function addUndescribed(properties: Map<string, unknown>, parent: XmlNode, unread: Unread): void {
  const add = (name: string, values: unknown[], isList = false): void => {
    const all = properties.has(name) ? [properties.get(name), values].flat() : values;
    properties.set(name, all.length === 1 && !isList ? all[0] : all);
  };
  for (const { name, value } of unread.attributes) add(name, [parent.view.property(name).fromText(value)]);
  // An element that repeats where the schema has one stays with its property.
  const declared = [...parent.view.names].filter((name) => propertyNode(parent, name).type === 'element');
  const keyOf = (element: Element): string =>
    declared.find((name) => unread.matches(propertyNode(parent, name), element)) ??
    (element.namespace === unread.element.namespace ? element.local : element.name);
  for (const [name, elements] of groupBy(unread.elements, keyOf)) {
    const node = propertyNode(parent, name);
    const isList = node.type === 'none' && node.view.is('array');
    add(
      name,
      elements.map((element, index) => readElement(isList ? itemNode(node, index) : node, element)),
      isList,
    );
  }
  const text = unread.takeText(parent);
  if (text?.trim()) properties.set(TEXT_KEY, text);
}

function scalar(text: string, view: SchemaView): unknown {
  if (!view.is('array')) return view.fromText(text);
  return (text.match(/\S+/g) ?? []).map((word, index) => view.item(index).fromText(word));
}
