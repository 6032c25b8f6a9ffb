import type { SchemaObject } from '../openapi.ts';
import { type XmlNode, XSI } from './nodes.ts';
import type { Attribute, Element, Name } from './tree.ts';

/** What no schema has yet claimed of an element. Each attribute and child can be taken once. */
export class Unread {
  readonly element: Element;
  /** The schemas with no node of their own that are being read from it; one within itself would never end. */
  readonly entered = new Set<SchemaObject | undefined>();
  readonly attributes: Attribute[];
  readonly #children: (Element | string | undefined)[];
  /** Where each node stopped looking, so that reading a list takes linear time. */
  readonly #cursors = new Map<XmlNode, number>();
  /** How much has been taken. */
  taken = 0;

  constructor(element: Element) {
    this.element = element;
    this.attributes = [...element.attributes];
    this.#children = [...element.children];
  }

  /** Whether all has been taken. */
  get isDone(): boolean {
    return this.taken === this.element.attributes.length + this.element.children.length;
  }

  /** Whether such a child element is left. */
  hasElements(test: (element: Element) => boolean): boolean {
    return this.#children.some((child) => typeof child === 'object' && test(child));
  }

  /** The child element that a node describes, if exactly one is left. */
  onlyElement(node: XmlNode): Element | undefined {
    const found = this.#elements.filter((element) => this.matches(node, element));
    return found.length === 1 ? found[0] : undefined;
  }

  /** Takes all the child elements that are left. */
  takeElements(): Element[] {
    const elements = this.#elements;
    for (const [at, child] of this.#children.entries()) if (typeof child === 'object') this.#children[at] = undefined;
    this.taken += elements.length;
    return elements;
  }

  /** The data that is left, in words. `xsi:type` and `xml:space` say how to read an element, and are no data. */
  describeRest(): string[] {
    const attributes = this.attributes.filter(
      ({ name, namespace }) => namespace !== XSI && !/^(xsi:|xml:space)/.test(name),
    );
    return [
      ...attributes.map(({ name }) => `the attribute ${name}`),
      ...this.#elements.map(({ name }) => `the element <${name}>`),
      ...(this.#children.some((child) => typeof child === 'string' && child.trim()) ? ['its text'] : []),
    ];
  }

  get #elements(): Element[] {
    return this.#children.filter((child) => typeof child === 'object');
  }

  /** Takes the value of an attribute. */
  takeAttribute(node: XmlNode): string | undefined {
    const at = this.attributes.findIndex((attribute) => this.matches(node, attribute));
    if (at === -1) return undefined;
    this.taken++;
    return this.attributes.splice(at, 1)[0]?.value;
  }

  /** Takes the next element that a node describes. */
  takeElement(node: XmlNode): Element | undefined {
    const fits = (element: Element): boolean =>
      (node.choices ?? [node]).some((choice) => this.matches(choice, element));
    return this.#take(node, (child): child is Element => typeof child === 'object' && fits(child));
  }

  /** Takes the next run of text. */
  takeRun(node: XmlNode): string | undefined {
    return this.#take(node, (child) => typeof child === 'string');
  }

  /** Takes all the text that is left. */
  takeText(node: XmlNode): string | undefined {
    let text: string | undefined;
    for (let run = this.takeRun(node); run !== undefined; run = this.takeRun(node)) text = (text ?? '') + run;
    return text;
  }

  /** A namespace decides where both sides have one; the choice of prefix is the writer's. */
  matches(node: XmlNode, { name, local, prefix, namespace }: Name): boolean {
    // Before 3.2 a `$ref` was named after its property rather than its component.
    const isCalled = (wanted: string): boolean => node.name === wanted || (!node.isNamed && node.property === wanted);
    if (prefix && isCalled(name)) return true;
    if (!isCalled(local)) return false;
    if (node.namespace && namespace) return node.namespace === namespace;
    return prefix === undefined || prefix === node.prefix || namespace === this.element.namespace;
  }

  #take<T extends Element | string>(
    node: XmlNode,
    fits: (child: Element | string | undefined) => child is T,
  ): T | undefined {
    for (let at = this.#cursors.get(node) ?? 0; at < this.#children.length; at++) {
      const child = this.#children[at];
      if (!fits(child)) continue;
      this.#children[at] = undefined;
      this.#cursors.set(node, at);
      this.taken++;
      return child;
    }
    this.#cursors.set(node, this.#children.length);
    return undefined;
  }
}
