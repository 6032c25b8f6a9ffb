import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { start } from './cli.ts';
import { api, operation } from './documents.ts';

export const TOKEN = 'host-token-canary';

const id = { name: 'id', in: 'path', required: true, schema: { type: 'integer' } };
const note = {
  type: 'object',
  properties: { text: { type: 'string' }, parent: { $ref: '#/components/schemas/Note' } },
};
const content = { 'application/json': { schema: { $ref: '#/components/schemas/Note' } } };

export const notes = api(
  {
    '/notes': { post: operation('addNote', { requestBody: { required: true, content } }) },
    '/notes/{id}': {
      get: operation('getNote', { parameters: [id], responses: { 200: { description: 'It', content } } }),
    },
    '/auth.revoke': { get: operation('authRevoke') },
  },
  { components: { schemas: { Note: note }, securitySchemes: { key: { type: 'apiKey', in: 'query', name: 'key' } } } },
);

/** Answers with the URL that was asked for. */
export const echo = ({ url }, response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ text: url }));

/** Starts the host on a free port, and waits until it listens. */
export async function startHost(cwd, args, env = { OAS_SERVER_TOKEN: TOKEN }) {
  const child = start(cwd, [...args, '--port', '0'], { env });
  const exited = once(child, 'close');
  const lines = createInterface(child.stderr);
  const log = [];
  lines.on('line', (line) => log.push(line));

  async function logged(event) {
    const find = () => log.find((line) => line.includes(`"event":"${event}"`));
    while (!find()) {
      const ended = await Promise.race([once(lines, 'line').then(() => false), exited]);
      if (ended && !find()) throw new Error(`the host ended: ${log.join('\n')}`);
    }
    return JSON.parse(find());
  }
  const { url } = await logged('listening');

  /** Unlike `fetch`, this can send any Host. A header that is undefined is left out. */
  async function ask(path, { body, method = body === undefined ? 'GET' : 'POST', ...given } = {}) {
    const headers = Object.entries({ authorization: `Bearer ${TOKEN}`, ...given }).filter(([, value]) => value);
    const sent = request(url + path, { method, headers: Object.fromEntries(headers) });
    const [response] = await once(
      sent.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body),
      'response',
    );
    const raw = await text(response);
    const isJson = response.headers['content-type'] === 'application/json';
    return { status: response.statusCode, headers: response.headers, raw, json: isJson ? JSON.parse(raw) : undefined };
  }
  return { url, child, log, logged, exited, ask };
}
