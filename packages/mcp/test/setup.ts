import { parseJson } from '@oas/runtime';
import { loopback, testManifest } from '@oas/testkit';
import { createToolbox, exposeApi } from '../src/index.ts';

export const text = { type: 'string' };
export const object = (properties, fields = {}) => ({ type: 'object', properties, ...fields });
export const parameter = (location, name, fields = {}) => ({ in: location, name, schema: text, ...fields });
export const ref = (name) => ({ $ref: `#/$defs/${name}` });

/** The fields of a POST with this JSON body. */
export const posting = (schema, fields = {}) => ({
  method: 'POST',
  body: { required: true, content: { 'application/json': { schema } } },
  ...fields,
});

export const replying =
  (body, type = 'application/json', status = 200) =>
  (_, response) =>
    response
      .writeHead(status, { 'content-type': type })
      .end(typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body));

/** The tools of these actions, calling a loopback server. `call` gives the parsed result, with `isError` and `content`. */
export async function serve(actions, { reply, manifest, client, ...options } = {}) {
  const { origin, requests } = await loopback(reply);
  const api = exposeApi(testManifest([actions].flat(), manifest), {
    ...options,
    client: { baseUrl: origin, env: {}, retries: 0, ...client },
  });
  const toolbox = createToolbox([api]);
  async function call(args = {}, name = 'demo_run') {
    const { content, isError } = await toolbox.call(name, args);
    return { ...parseJson(content.at(-1).text), isError, content };
  }
  return { api, call, requests, tools: toolbox.tools, schema: toolbox.tools[0]?.inputSchema };
}
