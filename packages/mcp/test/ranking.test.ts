import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { createSearch } from '../src/search/ranking.ts';
import { object, posting } from './setup.ts';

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
