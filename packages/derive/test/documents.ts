import { bundle } from '@oas/resolve';
import { derive } from '../src/index.ts';

export const DONE = { 204: { description: 'Done' } };
export const STRING = { type: 'string' };

/** Derives a 3.1 document with the id `demo` and these fields. */
export async function deriveDocument(fields, options = {}) {
  const data = { openapi: '3.1.2', info: { title: 'Demo', version: '1' }, paths: {}, ...fields };
  return derive(await bundle({ url: 'file:///api.json', data }), { id: 'demo', ...options });
}

/** Derives a document with one operation, `POST /p` unless `method` and `path` say otherwise. */
export async function deriveOperation({ method = 'post', path = '/p', ...operation }, fields = {}, options = {}) {
  const paths = { [path]: { [method]: { responses: DONE, ...operation } } };
  const derived = await deriveDocument({ paths, ...fields }, options);
  return { ...derived, action: derived.manifest.actions[0] };
}

/** `paths` with a GET at `/p0`, `/p1` and so on for each of these operations. */
export const pathsOf = (operations) =>
  Object.fromEntries(operations.map((operation, index) => [`/p${index}`, { get: { responses: DONE, ...operation } }]));

export const parameter = (location, name, fields = {}) => ({ name, in: location, schema: STRING, ...fields });

export const body = (type, media, fields = {}) => ({ requestBody: { content: { [type]: media }, ...fields } });
