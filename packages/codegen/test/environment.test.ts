import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { connectorFiles } from '../src/index.ts';

test.each([
  ['/', true],
  ['https://api.test', false],
])("where an operation's only server is %s, the first call has a base URL: %s", (url, asks) => {
  const manifest = testManifest([{ servers: [{ url }] }]);
  const readme = connectorFiles({ manifest, bundles: { runtime: '', runtimeTypes: '' } }).get('README.md');
  expect(readme.includes('createClient({ baseUrl:')).toBe(asks);
});
