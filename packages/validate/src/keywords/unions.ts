import { isObject } from '@oas/core';
import { conjuncts, type Schema, type SchemaObject } from '@oas/model';
import { mustBe } from '../messages.ts';
import { type Failure, type Rule, rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';

interface Branch {
  schema: Schema;
  rule: Rule;
}

/** Why a value does not fit one branch. */
interface Miss {
  schema: Schema;
  failures: Failure[];
}

/** The rules of `anyOf` and `oneOf`. */
export function unionRules(schema: SchemaObject, view: View, hidden: Hidden): Rule[] {
  const unions = [schema.anyOf, schema.oneOf].filter((branches) => branches !== undefined);
  const rules = unions.map((branches) => anyBranch(branches, schema, view, hidden));
  return view.exactOneOf && schema.oneOf ? [...rules, noOverlap(schema.oneOf, view)] : rules;
}

function anyBranch(schemas: Schema[], union: SchemaObject, view: View, hidden: Hidden): Rule {
  const branches = schemas.map((schema) => ({ schema, rule: view.ruleFor(schema, hidden) }));
  const discriminated = discriminate(branches, union);
  return {
    // A discriminator must not change the outcome. It only says where to look first.
    holds(value) {
      const first = discriminated?.(value);
      if (first?.holds(value)) return true;
      for (const branch of branches) if (branch.rule !== first && branch.rule.holds(value)) return true;
      return false;
    },
    explain(value) {
      const named = discriminated?.(value);
      if (named) return named.explain(value);
      const misses = branches.map((branch) => ({ schema: branch.schema, failures: branch.rule.explain(value) }));
      return explainMisses(misses, value, view);
    },
  };
}

/** Branches are counted as written: what a direction or numeric text lets pass must not make two of them overlap. */
function noOverlap(schemas: Schema[], view: View): Rule {
  const rules = schemas.map((schema) => view.literal.ruleFor(schema));
  const holds = (value: unknown): boolean => rules.filter((branch) => branch.holds(value)).length <= 1;
  return rule(holds, 'must fit only one of the "oneOf" alternatives');
}

function discriminate(
  branches: Branch[],
  { discriminator }: SchemaObject,
): ((value: unknown) => Rule | undefined) | undefined {
  if (!discriminator) return undefined;
  const { propertyName, mapping, defaultMapping } = discriminator;
  const byRef = new Map(
    branches.map((branch) => [typeof branch.schema === 'object' && branch.schema.$ref, branch.rule]),
  );
  const byTag = new Map<unknown, Rule | undefined>(Object.entries(mapping).map(([tag, ref]) => [tag, byRef.get(ref)]));
  const fallback = defaultMapping === undefined ? undefined : byRef.get(defaultMapping);
  return (value) => (isObject(value) ? (byTag.get(value[propertyName]) ?? fallback) : undefined);
}

/** Says what the branches want in common, or else what the likeliest one wants. */
function explainMisses(misses: Miss[], value: unknown, view: View): Failure[] {
  const ofRightType = misses.filter(({ failures }) => !failures.some(({ path, expected }) => expected && path === ''));
  if (ofRightType.length === 0) return joined(misses, '');

  const ofRightTag = ofRightType.filter(({ failures }) => !failures.some(isWrongTag));
  const sharedTag = ofRightType[0]?.failures.find(
    (failure) => isWrongTag(failure) && ofRightType.every((miss) => expectedAt(miss, failure.path)),
  );
  if (sharedTag && ofRightType.length > 1) return joined(ofRightType, sharedTag.path);

  const candidates = ofRightTag.length > 0 ? ofRightTag : ofRightType;
  const [closest] = candidates
    .map(({ schema, failures }) => ({ failures, score: knownProperties(schema, value, view) - failures.length / 2 }))
    .sort((a, b) => b.score - a.score);
  const hedge = ` (in the closest of ${candidates.length} alternatives)`;
  return (closest?.failures ?? []).map((failure) =>
    candidates.length === 1 || failure.guessed
      ? failure
      : { ...failure, message: failure.message + hedge, guessed: true },
  );
}

/** A property with the wrong constant is how a union with no discriminator rules a branch out. */
const isWrongTag = ({ path, expected }: Failure): boolean => expected?.by === 'value' && path.lastIndexOf('/') === 0;

const expectedAt = ({ failures }: Miss, path: string): Failure['expected'] =>
  failures.find((failure) => failure.path === path)?.expected;

function joined(misses: Miss[], path: string): Failure[] {
  const options = new Set(misses.flatMap((miss) => expectedAt(miss, path)?.options ?? []));
  const byValue = misses.some((miss) => expectedAt(miss, path)?.by === 'value');
  return [mustBe(byValue ? 'value' : 'type', [...options], path)];
}

function knownProperties(schema: Schema, value: unknown, { definitions }: View): number {
  if (!isObject(value)) return 0;
  const declared = conjuncts(definitions, schema).flatMap(({ properties = {} }) => Object.keys(properties));
  return new Set(declared.filter((name) => Object.hasOwn(value, name))).size;
}
