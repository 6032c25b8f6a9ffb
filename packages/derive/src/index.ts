export { derive } from './derive.ts';
export type { Derived, DeriveOptions, LocatedExample } from './types.ts';
