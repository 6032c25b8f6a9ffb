export { exposeApi } from '@oas/mcp';
export { type Host, type Hosted, startHost } from './host.ts';
export type { HostOptions, Log, LogFields } from './settings.ts';
