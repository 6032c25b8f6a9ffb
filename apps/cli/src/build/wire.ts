import { decodeText } from '@oas/load';
import { type ConnectorConfig, FORMAT_VERSION, type Manifest } from '@oas/model';
import { type Document, isAlias, isMap, isScalar } from 'yaml';
import { CONFIG_FILE, parseConfig } from '../config/read.ts';
import { readIfPresent, replaceFile } from './files.ts';
import { withLock } from './lock.ts';

const ENV_FILE = 'sample.env';

/** What `wire` did. */
export interface Wired {
  files: string[];
  warnings: string[];
}

/** Adds a connector to the config and its secrets to `sample.env`. Only `given` replaces what the user wrote there. */
export function wire(manifest: Manifest, given: ConnectorConfig): Promise<Wired> {
  return withLock('.oas-wire.lock', () => {
    const configBytes = readIfPresent(CONFIG_FILE) ?? Buffer.from(`format_version: ${FORMAT_VERSION}\n`);
    const { config, document, warnings } = parseConfig(configBytes, CONFIG_FILE);
    const env = decodeText(readIfPresent(ENV_FILE) ?? new Uint8Array(), ENV_FILE);

    const { headers = {}, ...settings } = given;
    const entry = ['connectors', manifest.id];
    const present = config.connectors?.[manifest.id] ?? {};
    for (const [key, value] of Object.entries(defaults(manifest))) {
      if (!(key in present) && !document.hasIn([...entry, key])) set(document, [...entry, key], value);
    }
    for (const [key, value] of Object.entries(settings)) if (value !== undefined) set(document, [...entry, key], value);
    for (const [name, value] of Object.entries(headers)) set(document, [...entry, 'headers', name], value);

    replaceFile(CONFIG_FILE, withLineEndsOf(decodeText(configBytes, CONFIG_FILE), document.toString({ lineWidth: 0 })));
    replaceFile(ENV_FILE, withLineEndsOf(env, withSecrets(env, manifest)));
    return { files: [CONFIG_FILE, ENV_FILE], warnings };
  });
}

/** A null `base_url` and an empty scheme leave those choices to the connector, so they stay right when it is rebuilt. */
function defaults({ auth }: Manifest): ConnectorConfig {
  return {
    enabled: true,
    exposed_via: ['mcp', 'rest'],
    base_url: null,
    auth: 'auto',
    auth_schemes: Object.fromEntries(Object.keys(auth.schemes).map((name) => [name, {}])),
    headers: {},
  };
}

/** Sets a value, making maps on the way. An alias on the way becomes a copy, so its anchor is unchanged. */
function set(document: Document, keys: string[], value: unknown): void {
  if (!isMap(document.contents)) document.contents = document.createNode({});
  for (let depth = 1; depth < keys.length; depth += 1) {
    const path = keys.slice(0, depth);
    const node = document.getIn(path, true);
    if (isMap(node)) {
      node.flow &&= node.items.length > 0;
      continue;
    }
    const map = document.createNode(isAlias(node) ? node.toJS(document) : {});
    if (isScalar(node)) map.commentBefore = node.comment ?? node.commentBefore;
    document.setIn(path, map);
  }
  document.setIn(keys, typeof value === 'object' ? document.createNode(value, { flow: Array.isArray(value) }) : value);
}

/** A variable that the user commented out stays so. */
function withSecrets(env: string, { id, auth }: Manifest): string {
  const named = new Set(Array.from(env.matchAll(/^[#\s]*?(?:export +)?(\w+) *=/gm), ([, name]) => name));
  const missing = auth.secrets.filter(({ name }) => !named.has(name));
  if (missing.length === 0) return env;
  const before = env.trim() === '' ? '' : `${env.replace(/\r?\n$/, '')}\n\n`;
  return `${before}# ${id}\n${missing.map(({ name }) => `${name}=\n`).join('')}`;
}

function withLineEndsOf(original: string, text: string): string {
  return original.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
}
