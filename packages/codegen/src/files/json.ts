import type { Manifest, RequestExample } from '@oas/model';
import { stringifyJson } from '@oas/serialize';
import { GENERATED_NOTICE } from '../notice.ts';
import { oneLine } from '../text/comment.ts';
import { unicodeEscape } from '../text/literal.ts';

/** Where the generated test finds its examples. */
const EXAMPLES_PATH = 'test/examples.json';

/**
 * A JSON file that says that it is generated, with a value on each line for the sake of diffs. It is all ASCII:
 * no character can hide, and Node decodes and parses it faster.
 */
function jsonFile(fields: object, indent = '  '): string {
  const text = stringifyJson({ $comment: GENERATED_NOTICE, ...fields }, indent);
  return `${text.replace(/[\u007f-\uffff]/g, unicodeEscape)}\n`;
}

/** `manifest.json`. Tabs keep a deep one small. */
export const manifestFile = (manifest: Manifest): string => jsonFile({ ...manifest, $comment: GENERATED_NOTICE }, '\t');

/** The path and text of the file of request examples that a connector's tests check. */
export function examplesFile(examples: readonly RequestExample[]): [path: string, text: string] {
  const kept = examples.map(({ action, name, input, contentType }) => ({ action, name, input, contentType }));
  return [EXAMPLES_PATH, jsonFile({ examples: kept })];
}

/** `package.json`. It is private, and has no dependency to install. */
export function packageFile({ id, api }: Manifest): string {
  return jsonFile({
    name: `${id.replaceAll('_', '-')}-connector`,
    version: '0.0.0',
    private: true,
    description: oneLine(`A typed client for ${api.title} ${api.version}`),
    type: 'module',
    engines: { node: '>=20.19' },
    main: './index.js',
    types: './index.d.ts',
    exports: {
      '.': { types: './index.d.ts', default: './index.js' },
      // A user's own declaration files name the runtime's types by this path.
      './runtime.js': { types: './runtime.d.ts', default: './runtime.js' },
      './manifest.json': './manifest.json',
    },
    // Keeps `.env` and other files of the user's out of a tarball.
    files: ['index.js', 'index.d.ts', 'manifest.json', 'runtime.js', 'runtime.d.ts', 'mcp/server.js'],
    sideEffects: ['./mcp/server.js'],
    scripts: { test: 'node --test' },
  });
}
