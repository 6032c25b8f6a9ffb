import type { Manifest } from '@oas/model';
import { GENERATED_NOTICE } from '../notice.ts';
import { quote, valueKey } from '../text/literal.ts';

/** `index.js`: a line for each action. The manifest is imported, not read, so that a bundler takes it along. */
export function indexModule({ actions }: Manifest): string {
  const methods = actions.map(
    ({ name, methodName }) => `    ${valueKey(methodName)}: connector.method(${quote(name)}),\n`,
  );
  return `// ${GENERATED_NOTICE}

import manifest from './manifest.json' with { type: 'json' };
import { createConnector } from './runtime.js';

export { ApiError, unwrap } from './runtime.js';

export function createClient(options) {
  const connector = createConnector(manifest, options);
  return {
${methods.join('')}    $warnings: () => connector.warnings(),
    $close: () => connector.close(),
  };
}

let receiver;

export function validateWebhook(name, payload, contentType) {
  receiver ??= createConnector(manifest, { env: {} });
  return receiver.validateWebhook(name, payload, contentType);
}
`;
}
