import { conjuncts, type Definitions, type Schema, type SchemaObject } from '@oas/model';

/** Returns the part itself to leave it as it is. */
type Edit = (part: SchemaObject) => SchemaObject;

/**
 * Edits a schema for one use: itself, all that it takes in by `$ref` and `allOf`, and the branches of their unions.
 * Definitions are shared with other uses, so those involved are copied in. With no change, the schema is returned.
 */
export function editSchema(definitions: Definitions, schema: Schema, edit: Edit): Schema {
  const editBranches = (branches: Schema[]): Schema[] =>
    mapIfChanged(branches, (branch) => editConjuncts(definitions, branch, edit));
  return editConjuncts(definitions, schema, (part) => {
    let edited = edit(part);
    for (const keyword of ['oneOf', 'anyOf'] as const) {
      const branches = part[keyword] && editBranches(part[keyword]);
      if (branches !== part[keyword]) edited = { ...edited, [keyword]: branches };
    }
    return edited;
  });
}

/** Like `map`, but returns the list itself if no item changed. */
export function mapIfChanged<Item>(list: Item[], change: (item: Item, index: number) => Item): Item[] {
  const changed = list.map(change);
  return changed.every((item, index) => item === list[index]) ? list : changed;
}

function editConjuncts(definitions: Definitions, schema: Schema, edit: Edit): Schema {
  const parts = conjuncts(definitions, schema);
  const edited = mapIfChanged(parts, edit);
  if (edited === parts) return schema;
  const [first = {}, ...rest] = edited
    .map(({ $ref: _ref, allOf: _allOf, ...own }) => own)
    .filter((own) => Object.keys(own).length > 0);
  // Cut off from its own `allOf`, an `unevaluated*` keyword would refuse what that declared.
  const allOf = rest.map(({ unevaluatedProperties: _properties, unevaluatedItems: _items, ...own }) => own);
  return allOf.length > 0 ? { ...first, allOf } : first;
}
