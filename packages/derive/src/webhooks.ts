import type { Webhook } from '@oas/model';
import type { Located } from '@oas/resolve';
import { documentation, type OperationSite, operationsOf } from './actions/path-items.ts';
import { readRequestBody } from './actions/request-body.ts';
import { snakeCase } from './names/actions.ts';
import { uniqueNames } from './names/unique.ts';
import { camelCase } from './names/words.ts';
import { defined, entries, field, patternedFields } from './reading/fields.ts';
import { type Context, Reading, Unusable } from './reading/reading.ts';

/** A request that the API sends. */
export interface WebhookSite extends OperationSite {
  key: string;
  /** What it is called if it has no `operationId`. */
  title: string;
  callbackOf?: string;
}

/** The operations of `webhooks`. */
export function webhookSites(reading: Reading, root: Located): WebhookSite[] {
  return entries(field(root, 'webhooks')).flatMap(([key, pathItem]) =>
    operationsOf(reading, pathItem).map((site) => ({ ...site, key, title: key })),
  );
}

/** The operations of an action's `callbacks`. Their own callbacks are requests of ours, and are not followed. */
export function callbackSites(reading: Reading, operation: Located, action: string): WebhookSite[] {
  return entries(field(operation, 'callbacks')).flatMap(([name, place]) => {
    const callback = reading.follow(place);
    if (callback.problem) {
      reading.note('unsupported', 'reference.ref', callback, `the callback ${name} is left out: ${callback.problem}`);
    }
    return patternedFields(callback).flatMap(([key, pathItem]) =>
      operationsOf(reading, pathItem).map((site) => ({ ...site, key, title: `${action} ${name}`, callbackOf: action })),
    );
  });
}

/** Names and reads webhooks and callbacks. One whose payload is unknown has a reading but no webhook. */
export function readWebhooks(
  context: Context,
  sites: WebhookSite[],
): { site: WebhookSite; reading: Reading; webhook?: Webhook }[] {
  const named = uniqueNames(sites, {
    identity: ({ callbackOf, title, method, key }) => JSON.stringify([callbackOf, title, method, key]),
    spell: ({ operationId = '', title }, suffix) => (snakeCase(operationId) || snakeCase(title) || 'webhook') + suffix,
    key: camelCase,
  });
  return named.map(([site, name]) => {
    const { method, key, callbackOf, operation } = site;
    const reading = new Reading(context);
    reading.places.push(operation.pointer);
    const body = reading.attempt(() => readRequestBody(reading, site));
    if (body instanceof Unusable) return { site, reading };
    return { site, reading, webhook: { name, method, key, ...documentation(site), ...defined({ callbackOf, body }) } };
  });
}
