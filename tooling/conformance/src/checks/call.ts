import { isRefused } from '@oas/fixtures';
import type { FixtureCall, Manifest } from '@oas/model';
import { findAction, stringifyJson } from '@oas/runtime';
import { expect } from 'vitest';
import type { Caller } from '../legs/leg.ts';
import type { WireServer } from '../server/server.ts';
import { checkRequest } from './request.ts';

/** Makes one call, and asserts what arrives and what comes back. */
export async function checkCall(
  server: WireServer,
  caller: Caller,
  manifest: Manifest,
  call: FixtureCall,
): Promise<void> {
  const { action = 'run', input = {}, options = {}, before = [], request = {}, reply = { status: 204 } } = call;
  const exchanges = isRefused(call) ? [] : [...before, { request, reply }];
  const arrivals = server.record(exchanges.map((exchange) => exchange.reply));
  const result = await caller.call(findAction(manifest, action), input, options);

  const { outcome = 'ok', mismatch = outcome === 'validation_error', ...wanted } = call.result ?? {};
  const context = `${stringifyJson(input)} gave ${stringifyJson(result)}`;
  expect(result.outcome, context).toBe(outcome);
  expect(result.status_code, context).toBe(isRefused(call) ? null : reply.status);
  expect(result.validation_errors.length > 0, `validation errors: ${context}`).toBe(mismatch);
  if ('body' in wanted) expect(result.body, 'the body of the result').toEqual(wanted.body);
  if (wanted.headers) expect(result.headers).toMatchObject(wanted.headers);
  if (wanted.message) expect(result.error?.message).toContain(wanted.message);

  expect(arrivals.length, 'the number of requests').toBe(exchanges.length);
  arrivals.forEach((arrival, index) => {
    checkRequest(arrival, exchanges[index]?.request ?? {});
  });
}
