import type { Action, Manifest } from './generated/manifest.ts';

/**
 * Whether the user must say where the API is before this action can be called. A manifest's servers are absolute,
 * but an action's own may be relative to them.
 */
export function needsBaseUrl({ baseUrl, servers }: Manifest, action: Action): boolean {
  return (
    baseUrl === undefined && servers.length === 0 && !action.servers?.some(({ url }) => /^(https?:|\{)/i.test(url))
  );
}
