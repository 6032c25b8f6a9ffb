import { OasError } from '@oas/core';
import { bundle } from '../src/index.ts';

const BASE = 'file:///api/';

/** Bundles `root` as openapi.json, beside these files. `reads` lists those that were asked for. */
export async function bundleFiles(root, files = {}) {
  const reads = [];
  const read = async (url) => {
    const name = decodeURI(url.replace(BASE, ''));
    reads.push(name);
    if (name === 'openapi.json') return { url, name, data: root };
    if (!Object.hasOwn(files, name)) throw new OasError('unreadable', `no such file: ${name}`);
    return { url, name, data: deepFreeze(files[name]) };
  };
  const reader = { data: read, text: async (url) => (await read(url)).data };
  return { ...(await bundle({ url: `${BASE}openapi.json`, data: deepFreeze(root) }, reader)), reads };
}

/** Any change to an input then throws. */
function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export const ref = ($ref) => ({ $ref });
export const schemaRef = (name) => ref(`#/components/schemas/${name}`);
export const withSchemas = (schemas, openapi = '3.1.0') => ({ openapi, components: { schemas } });
export const withOperation = (get, openapi = '3.1.0') => ({ openapi, paths: { '/p': { get } } });
