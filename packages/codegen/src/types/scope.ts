import { conjuncts, type Definitions, hiddenProperties, type Schema, type SchemaObject } from '@oas/model';
import type { Survey } from './survey.ts';
import type { Tag } from './tags.ts';
import type { Type } from './type.ts';
import type { View } from './view.ts';

/** How a schema uses a definition: as one of its alternatives, as the whole of its value, or as a part to add to. */
export type Role = 'alternative' | 'whole' | 'part';

/** The named types, as the printer of one schema needs them. */
export interface NamedTypes {
  readonly definitions: Definitions;
  readonly survey: Survey;
  /** The tags that definitions hold in their own types, by `$ref`. */
  readonly ownTags: ReadonlyMap<string, Tag>;
  /** The type for a `$ref`. */
  refer(ref: string, scope: Scope, role: Role): Type;
}

/** What surrounds the schemas of one value. */
export interface Surroundings {
  /** The definition whose top level this is. */
  owner?: string | undefined;
  /** Properties to leave out besides those that the view hides. */
  omitted?: readonly string[] | undefined;
}

/** The schemas that describe one value together, since `required` and `readOnly` reach across `allOf` and `oneOf`. */
export class Scope {
  readonly types: NamedTypes;
  readonly view: View;
  readonly surroundings: Surroundings;
  readonly #roots: SchemaObject[];
  #declared: Set<string> | undefined;
  #hidden: Set<string> | undefined;

  constructor(types: NamedTypes, view: View, roots: SchemaObject[], surroundings: Surroundings) {
    this.types = types;
    this.view = view;
    this.surroundings = surroundings;
    this.#roots = roots;
  }

  /** The scope of one alternative. */
  branch(schema: Schema): Scope {
    if (typeof schema === 'boolean') return this;
    return new Scope(this.types, this.view, [...this.#roots, schema], this.surroundings);
  }

  /** The properties that some schema of the scope declares. */
  get declared(): ReadonlySet<string> {
    this.#declared ??= new Set(
      conjuncts(this.types.definitions, { allOf: this.#roots }).flatMap(({ properties = {} }) =>
        Object.keys(properties),
      ),
    );
    return this.#declared;
  }

  /** The properties that the type leaves out. */
  get hidden(): ReadonlySet<string> {
    this.#hidden ??= new Set([...this.hiddenBy({ allOf: this.#roots }), ...(this.surroundings.omitted ?? [])]);
    return this.#hidden;
  }

  /** Whether the type leaves a property out. For most names that is known with no look at the scope. */
  hides(name: string): boolean {
    return (
      (this.surroundings.omitted !== undefined || this.types.survey.oneWayNames.has(name)) && this.hidden.has(name)
    );
  }

  /** The properties that the view leaves out of this schema. */
  hiddenBy(schema: Schema): ReadonlySet<string> {
    const { definitions, survey } = this.types;
    return survey.oneWayNames.size > 0 ? hiddenProperties(definitions, schema, this.view.direction) : NONE;
  }
}

const NONE: ReadonlySet<string> = new Set();
