import { expect, test } from 'vitest';
import { adjustManifest } from '../src/adjust/index.ts';
import { deriveDocument, deriveOperation } from './documents.ts';

const effectOf = async (path, operationId, summary, description) =>
  (await deriveOperation({ method: 'get', path, operationId, summary, description })).action.effect;

test.each([
  ['/auth.revoke', 'auth_revoke'],
  ['/views.open', 'views_open', 'Open a view'],
  ['/pods/{name}/exec'],
  ['/pods/{name}/proxy/{path}', 'connectCoreV1GetNamespacedPodProxyWithPath'],
  ['/user/logout', 'getUserLogout', 'Get out'],
  ['/#Action=PutMetricData', 'GET_PutMetricData'],
  ['/items/{id}', 'deleteItemUsingGET'],
  ['/pad', 'appendTextUsingGET'],
  ['/pad', 'copyPadWithoutHistory'],
  ['/sendsms'],
  ['/sms/send-url-parameters'],
  ['/api?action=reboot'],
  ['/cache/flush', 'getCacheFlush'],
  ['/a', 'getA', 'Remove all personal data'],
  ['/a', 'getA', 'This endpoint allows you to send a text'],
  ['/a', 'getA', '[beta] Messages - Marks the message as read'],
  ['/a', 'getA', 'Gets the next message and deletes it'],
  ['/a', 'getA', 'Generate a new access token for the account'],
  ['/a', 'getA', 'Transfer funds to an account'],
  ['/volume', 'getVolume', 'Set volume'],
  ['/server/stop', 'getServerStop', 'Stop server'],
  ['/faucet', 'getFaucet', 'Faucet', 'Withdraws coins to an address.'],
  ['/a', 'getA', 'Void an invoice'],
  ['/a', 'getA', 'Defrosts the freezer'],
  ['/a', 'getA', 'Opt out of the newsletter'],
  ['/a', 'getA', 'Power cycle a device'],
  ['/a', 'getA', 'Permanently delete item'],
  ['/a', 'getA', 'Subscribes to a topic'],
  ['/a', 'getA', 'Check and update status'],
  ['/a', 'getA', 'Refund order'],
  ['/a', undefined, 'Transfer funds'],
  ['/a', undefined, 'Post comment'],
  ['/a', undefined, 'Password reset'],
  ['/notifications/markAllAsRead'],
  ['/notifications/mark-read', 'getMarkRead'],
  ['/send-sms', 'getSendSms'],
  ['/syncContacts'],
  ['/lights/{id}/off'],
  ['/jobs/{id}:thaw'],
  ['/freezers/{id}/defrost', 'defrostFreezer'],
  ['/keys/rotate', 'rotateKey', 'Returns the new key'],
  ['/pods/{id}/{action}', undefined, 'Perform action on a pod'],
])('GET %s (%s, %s) writes', async (...wording) => {
  expect(await effectOf(...wording)).toBe('write');
});

test.each([
  ['/#Action=DescribeAlarms', 'GET_DescribeAlarms'],
  ['/users.list', 'users_list'],
  ['/markers/{id}', 'getDeleteMarker'],
  ['/updateRuns/{id}', 'UpdateRuns_Get'],
  ['/send-checklist', undefined, 'Gets the checklist'],
  ['/builds/{id}', 'run'],
  ['/senders'],
  ['/addresses'],
  ['/add-ons'],
  ['/deleted'],
  ['/settings', 'getSettings', 'Settings of the account'],
  ['/updates', undefined, 'Updates since a date'],
  ['/update-groups', 'getUpdateGroups', 'Update groups'],
  ['/imports/{id}', undefined, 'Import status'],
  ['/a', undefined, 'Execute a search'],
  ['/a', undefined, 'Generate a random name'],
  ['/a', undefined, 'The leave balance of an employee'],
  ['/companies', 'listCompanies', undefined, 'Create and manage companies.'],
  ['/copies'],
  ['/transfers/{id}', 'transferById', 'Transfer details'],
  ['/posts/{id}', 'post', 'A single post'],
  ['/users/{id}/profile', 'userProfile'],
  ['/releases/latest', 'latestRelease', 'Latest release'],
  ['/notifications/threads/{id}', 'notifyGetThread', 'Get notification thread by ID'],
  ['/a', undefined, 'Geocode an address'],
  ['/a', undefined, 'Translates the text'],
  ['/a', undefined, 'Post comments'],
  ['/a', undefined, 'Accounts the user has muted'],
  ['/a', undefined, 'Verifies whether an account exists'],
  ['/a', undefined, 'Invoke function delta'],
  ['/a', undefined, 'Find and return all shares'],
  ['/keywords', 'getKeywords', undefined, '<b>Note:</b> This method is only for partners.'],
])('GET %s (%s, %s) reads', async (...wording) => {
  expect(await effectOf(...wording)).toBe('read');
});

const paths = {
  '/a': { get: { operationId: 'text', summary: 'Send an SMS' } },
  '/b': { get: { operationId: 'deleteDraft' } },
  '/c': { get: { operationId: 'plain' } },
};
const reads = (manifest, effects) =>
  adjustManifest(manifest, { readOnly: true, effects }).actions.map(({ operationId }) => operationId);

test("a manifest from before summaries counted is judged again, and keeps its operator's word", async () => {
  const { effectRules, ...manifest } = (await deriveDocument({ paths })).manifest;
  const old = { ...manifest, actions: manifest.actions.map((action) => ({ ...action, effect: 'read' })) };
  expect(reads(old)).toEqual(['deleteDraft', 'plain']);
  expect(reads(old, { text: 'read' })).toEqual(['text', 'deleteDraft', 'plain']);
});

test('an effect that was overruled at the build stays so', async () => {
  const { manifest } = await deriveDocument({ paths });
  expect(reads(manifest)).toEqual(['plain']);
  expect(reads(adjustManifest(manifest, { effects: { text: 'read' } }))).toEqual(['text', 'plain']);
});
