import { compatibilityReport } from '../src/index.ts';

export const diagnostic = (fields) => ({
  construct: 'schema.pattern',
  support: 'loosened',
  severity: 'warning',
  message: 'the pattern does not compile',
  pointer: '/components/schemas/Pet/pattern',
  ...fields,
});

export const reportOf = (diagnostics, counts) =>
  compatibilityReport({ diagnostics, totalOperations: 2, importableOperations: 2, ...counts });
