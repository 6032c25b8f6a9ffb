export { openPage } from './browser.ts';
export { scratchFolder } from './folders.ts';
export { testAction, testManifest } from './manifests.ts';
export * from './oauth.ts';
export { freePort, untilUp } from './programs.ts';
export { type Loopback, loopback, type Received } from './servers.ts';
export { verifiedScope } from './sigv4.ts';
