export { scratchFolder } from './folders.ts';
export { testAction, testManifest } from './manifests.ts';
export { type Loopback, loopback, type Received } from './servers.ts';
