import type { ServerResponse } from 'node:http';
import type { Action, AuthPlan, Manifest, Schema, SecurityScheme } from '@oas/model';
import { loopback, type Received, testManifest } from '@oas/testkit';
import { onTestFinished } from 'vitest';
import { type ClientOptions, createConnector } from '../src/index.ts';

export type Reply = (request: Received, response: ServerResponse) => unknown;

interface Setup {
  action?: Partial<Action>;
  manifest?: Partial<Manifest>;
  options?: ClientOptions;
  reply?: Reply;
}

/** A connector with one action, `run`, aimed at a new loopback server. */
export async function setup({ action = {}, manifest, options, reply }: Setup = {}) {
  const { origin, requests, server } = await loopback(reply);
  const connector = createConnector(testManifest([action], manifest), {
    baseUrl: origin,
    env: {},
    retries: { delay: 1 },
    ...options,
  });
  onTestFinished(() => connector.close());
  return { connector, run: connector.method('run'), origin, requests, server };
}

export const answer =
  (status: number, type?: string, body: string | Uint8Array = '', headers = {}): Reply =>
  (_, response) =>
    response.writeHead(status, { ...(type && { 'content-type': type }), ...headers }).end(body);

export const json = (status: number, body: unknown, headers = {}) =>
  answer(status, 'application/json', JSON.stringify(body), headers);

/** Gives each reply in turn, and the last one from then on. */
export function inTurn(...replies: Reply[]): Reply {
  let index = 0;
  return (request, response) => replies[Math.min(index++, replies.length - 1)](request, response);
}

export const reset: Reply = (_, response) => response.socket?.resetAndDestroy();
export const stall: Reply = () => {};

export const jsonOf = (schema: Schema) => ({ content: { 'application/json': { schema } } });

export const named: Schema = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };

/** A plan whose one scheme, `main`, is read from `DEMO_KEY`. */
export const authOf = (scheme: Partial<SecurityScheme>): AuthPlan => ({
  schemes: { main: { type: 'apiKey', env: { value: ['DEMO_KEY'] }, ...scheme } },
  defaultScheme: 'main',
  secrets: [],
});

export const bearer = authOf({ type: 'http', scheme: 'bearer' });

export async function collect(items: unknown) {
  const all: unknown[] = [];
  for await (const item of items as AsyncIterable<unknown>) all.push(item);
  return all;
}
