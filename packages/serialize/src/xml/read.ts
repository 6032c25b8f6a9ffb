// XML Object: a document into the data that its schema describes. What the schema does not describe is kept too.
import { groupBy } from '../decode/fields.ts';
import type { Reading } from '../decode/reading.ts';
import { fromText } from '../decode/scalars.ts';
import { DecodeError } from '../errors.ts';
import type { SchemaView } from '../schema/view.ts';
import { mapEntries, withoutResultWrapper } from './aws.ts';
import { itemNode, nodeOf, propertyNode, type XmlNode } from './nodes.ts';
import { childElements, type Element, parseTree } from './tree.ts';
import { Unread } from './unread.ts';

/** The key of text that no property describes. It is not a valid XML name, so it cannot clash. */
const TEXT_KEY = '#text';

/** Reads a document by its schema. With none, or one that asks for a plain string, it stays text. */
export function readXml(text: string, view: SchemaView, reading: Reading): unknown {
  if (view.types.size === 0 || view.is('string')) return text;
  const { root, isAws } = withoutResultWrapper(parseTree(text, reading), view);
  const whole = nodeOf(view);
  const node = whole.choices?.find(({ name }) => name === root.local) ?? whole;
  const isCalledRight = node.name === root.local || node.name === root.name;
  if (!isCalledRight && root.local === 'html') throw new DecodeError('the content is an HTML page');

  const value = new XmlReader(reading, isAws).element({ ...node, type: 'element' }, root);
  // A name that is only inferred from a component is seldom the one that a server uses, so the content decides.
  const isOther = !isAws && (node.isNamed || hasNothingDeclared(value, node.view));
  // Any element passes for an item, so only its name tells an error from a list.
  const isError = view.is('array') && /^(?:error|fault)(?:response)?$/i.test(root.local);
  if (!isCalledRight && (isOther || isError)) {
    reading.note(`has the root element <${root.name}>, which is not what the document describes`);
  }
  return value;
}

function hasNothingDeclared(value: unknown, { names }: SchemaView): boolean {
  const keys = names.size > 0 && typeof value === 'object' ? Object.keys(value ?? {}) : [];
  return keys.length > 0 && !keys.some((key) => names.has(key));
}

class XmlReader {
  readonly #reading: Reading;
  readonly #isAws: boolean;

  constructor(reading: Reading, isAws: boolean) {
    this.#reading = reading;
    this.#isAws = isAws;
  }

  /** The value of an element. */
  element(node: XmlNode, element: Element): unknown {
    const { view } = node;
    const unread = new Unread(element);
    if (element.isNil) return this.#leaving(unread, null);
    if (!node.inner && isScalar(element, view)) return this.#scalarElement(node, unread);
    const inner = node.inner && this.#node(node.inner, unread);
    if (inner !== undefined) return this.#leaving(unread, inner);
    if (view.is('array')) return this.#wrappedItems(node, unread);
    if (isScalar(element, view)) return this.#scalarElement(node, unread);

    const entries = this.#isAws && view.is('object') && view.names.size === 0 ? mapEntries(element) : undefined;
    if (entries) {
      const read = (key: string, value: Element): unknown =>
        this.#reading.under(key, () => this.element(propertyNode(node, key), value));
      return Object.fromEntries([...entries].map(([key, value]) => [key, read(key, value)]));
    }
    const properties = this.#properties(node, unread);
    // Beside elements that the schema does not know, an absent list may well be among them.
    if (!unread.hasElements(({ local }) => local !== 'ResponseMetadata')) this.#addEmpty(properties, node);
    if (!unread.isDone) this.#addUndescribed(properties, node, unread);
    return Object.fromEntries(properties);
  }

  /** Takes what a node describes from an element; `undefined` when it is not there. */
  #node(node: XmlNode, unread: Unread, isItem = false): unknown {
    if (node.type === 'attribute') {
      const text = unread.takeAttribute(node);
      return text === undefined ? (node.view.types.has('null') ? null : undefined) : this.#scalar(text, node.view);
    }
    if (node.type === 'text' || node.type === 'cdata') {
      const text = isItem ? unread.takeRun(node) : unread.takeText(node);
      return text === undefined ? undefined : this.#scalar(text, node.view);
    }
    if (node.type === 'none' && !node.choices) return this.#inPlace(node, unread);
    const element = unread.takeElement(node);
    return element && this.element(node.choices?.find((choice) => unread.matches(choice, element)) ?? node, element);
  }

  #inPlace(node: XmlNode, unread: Unread): unknown {
    const { view } = node;
    const schema = view.certain.at(-1);
    if (unread.entered.has(schema)) return undefined;
    unread.entered.add(schema);
    const before = unread.taken;
    let value: unknown;
    if (view.is('array')) value = this.#itemsOfUndeclaredWrapper(node, unread) ?? this.#items(node, unread);
    else if (view.types.has('object')) value = Object.fromEntries(this.#addEmpty(this.#properties(node, unread), node));
    else value = fromText(unread.takeText(node) ?? '', view, this.#reading);
    unread.entered.delete(schema);
    return unread.taken > before ? value : undefined;
  }

  #items(list: XmlNode, unread: Unread): unknown[] {
    const items: unknown[] = [];
    const { prefixLength } = list.view;
    for (;;) {
      const before = unread.taken;
      const item = this.#reading.under(items.length, () => this.#node(itemNode(list, items.length), unread, true));
      if (item === undefined || (unread.taken === before && items.length >= prefixLength)) return items;
      items.push(item);
    }
  }

  /** Within a wrapper every element is an item, whatever it is called. */
  #wrappedItems(list: XmlNode, unread: Unread): unknown[] {
    const items = this.#items(list, unread);
    const others = unread.takeElements();
    const isAlike = items.length === 0 && others.every(({ name }) => name === others[0]?.name);
    for (const child of others) {
      const node = itemNode(list, items.length);
      this.#reading.under(items.length, () => {
        const isExpected = isAlike && (this.#isAws || !node.isNamed || node.name === list.name);
        if (!isExpected) this.#reading.note(`is the element <${child.name}>, and is read as one more item`);
        items.push(this.element(node, child));
      });
    }
    return this.#leaving(unread, items);
  }

  /** Reads `<Users><member>…</member></Users>` where the document forgot to say that the list is wrapped. */
  #itemsOfUndeclaredWrapper(list: XmlNode, unread: Unread): unknown[] | undefined {
    const item = itemNode(list, 0);
    if (list.property === undefined || item.type !== 'element' || item.view.types.has('array')) return undefined;
    const wrapperNode: XmlNode = { ...list, type: 'element', name: list.isNamed ? list.name : list.property };
    const wrapper = unread.onlyElement(wrapperNode);
    if (!wrapper || wrapper.isNil || wrapper.attributes.length > 0) return undefined;
    // Redshift's `<ClusterVersion>` has a text of the same name in it, and an element with children is no text.
    const isProperty = (node: XmlNode, child: Element): boolean =>
      unread.matches(node, child) && !(node.view.is('string') && childElements(child).length > 0);
    const isItem = (child: Element | string): boolean =>
      typeof child === 'object' &&
      ['member', 'item', item.name].includes(child.local) &&
      ![...item.view.names].some((name) => isProperty(propertyNode(item, name), child));
    // An indented document may put the two tags of an empty wrapper on lines of their own.
    const content = wrapper.children.filter((child) => typeof child === 'object' || !/^\n\s*$/.test(child));
    const mayBeItem = unread.matches(item, wrapper);
    const saysWrapper = this.#isAws || !mayBeItem || (content.length > 0 && item.view.names.size > 0);
    if (!saysWrapper || !content.every(isItem)) return undefined;

    unread.takeElement(wrapperNode);
    if (!this.#isAws) this.#reading.note(`is wrapped in <${wrapper.name}>, which the document does not declare`);
    return childElements(wrapper).map((child, index) =>
      this.#reading.under(index, () => this.element(itemNode(list, index), child)),
    );
  }

  #properties(parent: XmlNode, unread: Unread): Map<string, unknown> {
    const properties = new Map<string, unknown>();
    for (const name of parent.view.names) {
      const value = this.#reading.under(name, () => this.#node(propertyNode(parent, name), unread));
      if (value !== undefined) properties.set(name, value);
    }
    return properties;
  }

  /** An empty list with no wrapper, and empty text, leave no trace in a document. */
  #addEmpty(properties: Map<string, unknown>, parent: XmlNode): Map<string, unknown> {
    for (const name of parent.view.names) {
      if (properties.has(name) || !parent.view.requires(name)) continue;
      const { type, view } = propertyNode(parent, name);
      if (type === 'none' && view.is('array')) properties.set(name, []);
      else if (type === 'text' || type === 'cdata') properties.set(name, fromText('', view, this.#reading));
    }
    return properties;
  }

  #addUndescribed(properties: Map<string, unknown>, parent: XmlNode, unread: Unread): void {
    const reading = this.#reading;
    const add = (name: string, values: unknown[], isList = false): void => {
      const all = properties.has(name) ? [properties.get(name), values].flat() : values;
      properties.set(name, all.length === 1 && !isList ? all[0] : all);
    };
    for (const { name, value } of unread.attributes) add(name, [fromText(value, parent.view.property(name), reading)]);
    // An element that repeats where the schema has one stays with its property.
    const declared = [...parent.view.names].filter((name) => propertyNode(parent, name).type === 'element');
    const keyOf = (element: Element): string =>
      declared.find((name) => unread.matches(propertyNode(parent, name), element)) ??
      (element.namespace === unread.element.namespace ? element.local : element.name);
    for (const [name, elements] of groupBy(unread.takeElements(), keyOf)) {
      const node = propertyNode(parent, name);
      const isList = node.type === 'none' && node.view.is('array');
      const read = (element: Element, index: number): unknown =>
        this.element(isList ? itemNode(node, index) : node, element);
      add(
        name,
        reading.under(name, () => elements.map(read)),
        isList,
      );
    }
    const text = unread.takeText(parent);
    if (!text?.trim()) return;
    properties.set(TEXT_KEY, text);
    if (childElements(unread.element).length > 0)
      reading.note(`has text between its elements, which is joined under ${TEXT_KEY}`);
  }

  #scalarElement(node: XmlNode, unread: Unread): unknown {
    return this.#leaving(unread, fromText(unread.takeText(node) ?? '', node.view, this.#reading));
  }

  #scalar(text: string, view: SchemaView): unknown {
    if (!view.is('array')) return fromText(text, view, this.#reading);
    return (text.match(/\S+/g) ?? []).map((word, index) => fromText(word, view.item(index), this.#reading));
  }

  /** Gives a value that has no place for what is still unread, and tells of that. */
  #leaving<T>(unread: Unread, value: T): T {
    const lost = unread.isDone ? [] : unread.describeRest();
    if (lost.length > 0) this.#reading.lose(`has no place for ${lost.slice(0, 3).join(' and ')}, which is left out`);
    return value;
  }
}

function isScalar({ attributes, children }: Element, view: SchemaView): boolean {
  if (view.is('array') || view.is('object') || children.some((child) => typeof child === 'object')) return false;
  return attributes.length === 0 || (view.types.size > 0 && !view.types.has('object'));
}
