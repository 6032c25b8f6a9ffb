// XML Object: XML Node Types and XML Node Names.
import { checkDepth } from '../errors.ts';
import type { Schema, SchemaObject, XmlObject } from '../openapi.ts';
import { lookUp } from '../references.ts';
import { branchesOf } from '../schema/gather.ts';
import { SchemaView } from '../schema/view.ts';

/** The namespace of the `nil` attribute. */
export const XSI = 'http://www.w3.org/2001/XMLSchema-instance';

/** The node that a schema stands for. */
export interface XmlNode {
  type: string;
  name: string | undefined;
  prefix: string | undefined;
  namespace: string | undefined;
  /** Whether the document gave the name, rather than left it to be inferred. */
  isNamed: boolean;
  /** The name of the property that it stands under. */
  property: string | undefined;
  view: SchemaView;
  /** The node of the target, for an element that is also a `$ref`. */
  inner?: XmlNode;
  /** The nodes of the branches, for a union that leaves the node to them. */
  choices?: XmlNode[];
}

const COMPONENT = /\/(?:schemas|\$defs|definitions)\/([^/]+)$/;

const described = new WeakMap<SchemaView, Map<string | undefined, XmlNode>>();

/** The node of a value that stands under a property, or of the root. */
export function nodeOf(view: SchemaView, property?: string): XmlNode {
  const nodes = described.get(view);
  const known = nodes?.get(property);
  if (known) return known;
  const node = describe(view, property, undefined, 0);
  described.set(view, (nodes ?? new Map()).set(property, node));
  return node;
}

/** The node of a property. */
export const propertyNode = ({ view }: XmlNode, name: string): XmlNode => nodeOf(view.property(name), name);

/** The node of an item, which is named after its wrapping element or else its property. */
export const itemNode = (list: XmlNode, index: number): XmlNode =>
  nodeOf(list.view.item(index), list.type === 'element' ? list.name : list.property);

function describe(
  view: SchemaView,
  property: string | undefined,
  component: string | undefined,
  depth: number,
): XmlNode {
  checkDepth(depth);
  const [head = {}] = view.certain;
  const follow = (schema: Schema, under = property, name = component): XmlNode =>
    describe(new SchemaView([schema], view.resolve), under, name, depth + 1);

  const xml = annotationsOf(view, head, component);
  const stated =
    xml.nodeType ?? (xml.attribute ? 'attribute' : xml.wrapped && view.is('array') ? 'element' : undefined);
  const node: XmlNode = {
    type: stated ?? (view.is('array') ? 'none' : 'element'),
    name: xml.name ?? component ?? property,
    prefix: xml.prefix,
    namespace: xml.namespace,
    isNamed: xml.name !== undefined,
    property,
    view,
  };

  if (head.$ref !== undefined) {
    const target = follow(
      lookUp<Schema>(head.$ref, view.resolve),
      stated === 'element' ? node.name : property,
      COMPONENT.exec(head.$ref)?.[1],
    );
    if (stated === undefined || stated === 'none') return standIn(target, xml, view);
    return stated === 'element' && target.type !== 'none' ? { ...node, inner: target } : node;
  }

  const isBareUnion = head.properties === undefined && head.allOf === undefined && (stated ?? 'none') === 'none';
  const branches = isBareUnion
    ? branchesOf(head).filter((branch) => typeof branch === 'object' && branch.type !== 'null')
    : [];
  const choices = branches.map((branch) => follow(branch));
  if (choices[0] && choices.length === 1) return standIn(choices[0], xml, view);
  const leavesNode = stated === 'none' || property === undefined || choices.every((choice) => choice.isNamed);
  return choices.length > 0 && !node.isNamed && leavesNode ? { ...node, choices } : node;
}

/** A schema that only points at another has no node of its own. Documents before 3.2 rename the target this way. */
function standIn(target: XmlNode, xml: XmlObject, view: SchemaView): XmlNode {
  const { name = target.name, prefix = target.prefix, namespace = target.namespace } = xml;
  return { ...target, name, prefix, namespace, isNamed: target.isNamed || xml.name !== undefined, view };
}

/** The XML Objects of `allOf` count too, the nearest most; but a component does not take the name of its base. */
function annotationsOf(view: SchemaView, head: SchemaObject, component: string | undefined): XmlObject {
  if (head.$ref !== undefined) return head.xml ?? {};
  const inline = [head, ...(head.allOf ?? [])].filter((schema) => typeof schema === 'object');
  const merge = (schemas: SchemaObject[]): XmlObject => Object.assign({}, ...schemas.map(({ xml }) => xml).reverse());
  const xml = { ...merge(view.certain), ...merge(inline) };
  return component === undefined ? xml : { ...xml, name: merge(inline).name };
}
