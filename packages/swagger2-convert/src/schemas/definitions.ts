import { childPointer, type JsonObject, setOwn } from '@oas/core';
import type { Conversion } from '../conversion.ts';
import { entriesOf } from '../fields.ts';
import { addDiscriminatorMappings, type NamedSchema } from './discriminator.ts';
import { convertSchema } from './schema.ts';

/** `components.schemas`: the definitions, then the referenced schemas that have no other place. */
export function convertDefinitions(conversion: Conversion): JsonObject {
  const named: NamedSchema[] = [];
  for (const [original, value] of entriesOf(conversion.source.definitions)) {
    const schema = convertSchema(conversion, value, childPointer('/definitions', original));
    named.push({ original, name: conversion.names.definitions.of(original), schema });
  }
  // Converting one may hoist more, which this loop then reaches too.
  for (const [pointer, { name, value }] of conversion.hoisted) {
    named.push({ original: name, name, schema: convertSchema(conversion, value, pointer) });
  }
  addDiscriminatorMappings(named);

  const schemas: JsonObject = {};
  for (const { name, schema } of named) setOwn(schemas, name, schema);
  return conversion.source.definitions === undefined ? schemas : conversion.from('/definitions', schemas);
}
