export { bundle } from './bundle.ts';
export { OPERATION_FIELDS } from './grammar.ts';
export { BUNDLE_LIMITS } from './limits.ts';
export { type Dereferenced, deref, lookUp, whyUnresolved } from './look-up.ts';
export type {
  Bundle,
  BundleDiagnostic,
  Located,
  Origin,
  Reader,
  ResolvedDocument,
  SchemaResource,
  Scopes,
  Source,
} from './types.ts';
