import { isDeepStrictEqual } from 'node:util';
import { type Action, definitionName, forEachSubschema, type Manifest, type Schema, schemasOf } from '@oas/model';

/** How one manifest's actions differ from another's, by name. */
export interface Changes {
  added: string[];
  removed: string[];
  changed: string[];
}

/** An action has changed when it differs, or when any definition that it reaches does. */
export function actionChanges(before: Manifest, after: Manifest): Changes {
  const old = new Map(before.actions.map((action) => [action.name, action]));
  const names = new Set(after.actions.map(({ name }) => name));
  const touched = touchedDefinitions(before, after);
  const hasChanged = (action: Action): boolean =>
    !sameJson(old.get(action.name), action) ||
    (touched.size > 0 && references(schemasOf(action)).some((name) => touched.has(name)));
  return {
    added: [...names].filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !names.has(name)),
    changed: after.actions.filter((action) => old.has(action.name) && hasChanged(action)).map(({ name }) => name),
  };
}

/** The definitions that differ, and those that reach one that does. */
function touchedDefinitions(before: Manifest, after: Manifest): Set<string> {
  const definitions = Object.entries(after.$defs);
  const touched = new Set(
    definitions.filter(([name, schema]) => !sameJson(before.$defs[name], schema)).map(([name]) => name),
  );
  if (touched.size === 0) return touched;
  const users = new Map<string, string[]>(definitions.map(([name]) => [name, []]));
  for (const [name, schema] of definitions) for (const used of references([schema])) users.get(used)?.push(name);
  for (const name of touched) for (const user of users.get(name) ?? []) touched.add(user);
  return touched;
}

function references(schemas: Schema[]): string[] {
  const names: string[] = [];
  const visit = (schema: Schema): void => {
    if (typeof schema === 'boolean') return;
    if (schema.$ref) names.push(definitionName(schema.$ref));
    forEachSubschema(schema, visit);
  };
  schemas.forEach(visit);
  return names;
}

/** Equal as JSON, in any key order. The texts are compared first because that is the quick and common case. */
function sameJson(stored: unknown, fresh: unknown): boolean {
  const text = JSON.stringify(fresh);
  return JSON.stringify(stored) === text || isDeepStrictEqual(stored, JSON.parse(text));
}
