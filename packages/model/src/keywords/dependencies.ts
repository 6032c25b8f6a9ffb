import { isObject, setOwn } from '@oas/core';
import type { Assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { presence } from '../checking/objects.ts';
import { readSchemaMap } from '../reading/readers.ts';
import { toNames } from '../reading/scalars.ts';
import type { Site } from '../reading/site.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 6.5.4. */
export const dependentRequiredKeyword: Keyword = {
  name: 'dependentRequired',
  construct: 'schema.dependent-required',
  since: 2019,
  read(value, site) {
    if (!isObject(value) || !Object.values(value).every(Array.isArray)) return false;
    for (const [name, names] of Object.entries(value)) addDependentNames(site, name, names);
    return true;
  },
};

/** JSON Schema Core, section 10.2.2.4. */
export const dependentSchemasKeyword: Keyword<'dependentSchemas'> = {
  name: 'dependentSchemas',
  construct: 'schema.dependent-schemas',
  since: 2019,
  read: readSchemaMap,
};

/** Later drafts split it into the two above. */
export const dependenciesKeyword: Keyword = {
  name: 'dependencies',
  construct: 'schema.dependencies',
  read(value, site) {
    if (!isObject(value)) return false;
    for (const [name, dependency] of Object.entries(value)) {
      if (Array.isArray(dependency) || typeof dependency === 'string') addDependentNames(site, name, dependency);
      else {
        site.out.dependentSchemas ??= {};
        setOwn(site.out.dependentSchemas, name, site.child(dependency, 'dependencies', name));
      }
    }
    return true;
  },
};

/** Validates `dependentRequired` and `dependentSchemas`. */
export const dependenciesCheck: Check = {
  keywords: ['dependentRequired', 'dependentSchemas'],
  stage: 'logic',
  compile: ({ dependentRequired = {}, dependentSchemas = {} }, compiler, hidden) => [
    ...Object.entries(dependentRequired).map(([name, names]) =>
      whenPresent(name, presence(names, hidden, `is required together with ${JSON.stringify(name)}`)),
    ),
    ...Object.entries(dependentSchemas).map(([name, schema]) => whenPresent(name, compiler.compile(schema, hidden))),
  ],
};

function addDependentNames({ out }: Site, name: string, names: unknown): void {
  out.dependentRequired ??= {};
  setOwn(out.dependentRequired, name, toNames([names].flat()));
}

function whenPresent(name: string, dependent: Assertion): Assertion {
  return {
    holds: (value) => !isObject(value) || !Object.hasOwn(value, name) || dependent.holds(value),
    explain: (value) => dependent.explain(value),
  };
}
