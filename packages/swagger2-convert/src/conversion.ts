import type { JsonObject } from '@oas/core';
import { ComponentNames } from './component-names.ts';
import type { Note, Target } from './types.ts';

/** A value of the input, and the JSON Pointer of its place there. */
export interface Located<Value = unknown> {
  value: Value;
  pointer: string;
}

/** The state of one run of `convert`. */
export class Conversion {
  readonly source: JsonObject;
  readonly target: Target;
  /** The names in `components`, by the section of the input that they come from. */
  readonly names: Record<'definitions' | 'parameters' | 'responses' | 'securityDefinitions', ComponentNames>;
  /** The result for each schema seen, since YAML aliases can repeat one many times. */
  readonly schemas = new Map<JsonObject, JsonObject>();
  /** Where each `$ref` of a Reference Object finally leads. */
  readonly chainEnds = new Map<unknown, Located<JsonObject> | undefined>();
  /** The new value of each schema `$ref` seen. */
  readonly schemaRefs = new Map<string, string>();
  /** Referenced schemas that have no place of their own in the result, and so become components, by pointer. */
  readonly hoisted = new Map<string, { name: string; value: unknown }>();
  readonly #traces: boolean;
  readonly #notes = new Map<string, Note>();
  /** The objects of the result that have moved. Most runs never ask where from, so the index is made on demand. */
  readonly #moved: Located[] = [];
  #origins: Map<unknown, string> | undefined;

  constructor(source: JsonObject, target: Target, traces: boolean) {
    this.#traces = traces;
    this.source = source;
    this.target = target;
    this.names = {
      definitions: new ComponentNames(source.definitions),
      parameters: new ComponentNames(source.parameters),
      responses: new ComponentNames(source.responses),
      securityDefinitions: new ComponentNames(source.securityDefinitions),
    };
  }

  get notes(): Note[] {
    return [...this.#notes.values()];
  }

  /** Adds a note; once only, although a shared part may be converted for each of its uses. */
  note(note: Note): void {
    this.#notes.set(`${note.pointer} ${note.message}`, note);
  }

  /** Notes a fault that has one sensible reading. */
  repaired(construct: Note['construct'], pointer: string, message: string): void {
    this.note({ construct, support: 'repaired', severity: 'info', message, pointer });
  }

  /** Records where a part of the result came from, and returns it. */
  from<Part>(pointer: string, part: Part): Part {
    if (this.#traces && typeof part === 'object' && part !== null) this.#moved.push({ value: part, pointer });
    return part;
  }

  /** Where an object of the finished result came from, if that was recorded. */
  originOf(part: unknown): string | undefined {
    this.#origins ??= new Map(this.#moved.map(({ value, pointer }) => [value, pointer]));
    return this.#origins.get(part);
  }
}
