import type { Action, Manifest } from '@oas/model';

/** Whether the user must say where the API is before this action can be called. */
export function needsBaseUrl({ baseUrl, servers }: Manifest, action: Action): boolean {
  const candidates = [...(action.servers ?? []), ...servers];
  return baseUrl === undefined && !candidates.some(({ url }) => /^(https?:|\{)/i.test(url));
}
