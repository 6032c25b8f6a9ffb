export { type Adjustments, adjustManifest } from './adjust.ts';
export { adjustDerived } from './derived.ts';
