import { GENERATED_NOTICE } from '../notice.ts';

/** `test/connector.test.js`, which is the same for every API and sends nothing. */
export const TEST_MODULE = `// ${GENERATED_NOTICE}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient } from '../index.js';
import manifest from '../manifest.json' with { type: 'json' };
import { createConnector, parseJson } from '../runtime.js';

const { examples } = parseJson(readFileSync(new URL('examples.json', import.meta.url), 'utf8'));
const connector = createConnector(manifest, { env: {} });

test('every action is a method of the client', () => {
  const client = createClient({ env: {} });
  const methods = Object.keys(client).filter((name) => !name.startsWith('$') && typeof client[name] === 'function');
  assert.deepEqual(methods.sort(), manifest.actions.map((action) => action.methodName).sort());
});

for (const example of examples) {
  test(\`\${example.action}: example \${JSON.stringify(example.name)} validates and serializes\`, () => {
    assert.deepEqual(connector.checkExample(example), []);
  });
}
`;
