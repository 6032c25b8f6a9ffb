import { readFileSync } from 'node:fs';

export const bookshop = readFileSync(new URL('../../../../examples/bookshop/openapi.yaml', import.meta.url), 'utf8');

export const operation = (operationId, fields = {}) => ({
  operationId,
  responses: { 200: { description: 'Done' } },
  ...fields,
});

export const api = (paths, fields = {}) => ({
  openapi: '3.1.0',
  info: { title: 'Demo', version: '1' },
  paths,
  ...fields,
});

/** An API with one GET for each name. */
export const apiOf = (...names) => api(Object.fromEntries(names.map((name) => [`/${name}`, { get: operation(name) }])));
