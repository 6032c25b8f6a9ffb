import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { createSearch } from '../src/search/ranking.ts';
import { object, parameter, posting } from './setup.ts';

const power = { oneOf: [object({ type: { enum: ['reboot'] } }), object({ type: { enum: ['hibernate'] } })] };
const search = createSearch(
  testManifest([
    { name: 'list_servers', path: '/servers' },
    { name: 'get_server', path: '/servers/{id}' },
    { name: 'create_server', method: 'POST', path: '/servers' },
    { name: 'delete_server', method: 'DELETE', path: '/servers/{id}' },
    posting(power, { name: 'post_server_action', path: '/servers/{id}/actions' }),
    { name: 'list_issues', path: '/issues' },
    { name: 'create_issue', method: 'POST', path: '/issues' },
    { name: 'list_stargazers', path: '/stargazers' },
  ]),
);

test.each([
  ['a question reads', 'which servers did we create?', 'list_servers'],
  ['a verb may be several words', 'get rid of a server', 'delete_server'],
  ['the object may split them', 'please spin a server up', 'create_server'],
  ['an order with an unknown verb writes', 'lodge a ticket', 'create_issue'],
  ['a word after an article is no verb', 'the open issues', 'list_issues'],
  ['the values within a union count', 'hibernate a server', 'post_server_action'],
  ['the start of a word counts', 'stars', 'list_stargazers'],
])('%s: "%s"', (_, query, name) => {
  expect(search(query, 1)[0]?.name).toBe(name);
});

const best = (actions, query) => createSearch(testManifest(actions))(query, 1)[0]?.name;

test('the description of an input counts', () => {
  const parameters = [parameter('query', 'q', { description: 'A barcode.' })];
  const actions = [
    { name: 'list_shelves', path: '/shelves' },
    { name: 'list_items', path: '/items', parameters },
  ];
  expect(best(actions, 'barcode')).toBe('list_items');
});

test('the object of a request is what the action acts on, and its setting is the owner', () => {
  const actions = [
    { name: 'first', method: 'POST', path: '/albums/{id}/photos' },
    { name: 'second', method: 'POST', path: '/photos/{id}/albums' },
  ];
  expect(best(actions, 'add a photo to an album')).toBe('first');
  expect(best(actions, 'add an album to a photo')).toBe('second');
});

test('of two that fit alike, the resource with more actions wins', () => {
  const actions = [
    { name: 'first', path: '/legacy/orders' },
    { name: 'second', path: '/retail/orders' },
    { name: 'third', method: 'POST', path: '/retail/orders/{id}/ship' },
  ];
  expect(best(actions, 'list orders')).toBe('second');
});

test('a request that shares no word with any action finds none', () => {
  expect(search('zebra', 5)).toEqual([]);
});
