export type { CheckContext, Validator, ValidatorOptions, Violation } from './types.ts';
export { createValidator } from './validator.ts';
