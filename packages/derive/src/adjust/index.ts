export { type Adjustments, adjustManifest } from './adjust.ts';
