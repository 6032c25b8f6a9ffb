import { refusal } from '@oas/offer';
import type { Result } from '@oas/runtime';

/** The refusal of arguments that stand for no part of an input. */
export function refuseArguments(...faults: { argument: string; message: string }[]): Result {
  return refusal(faults.map((fault) => ({ in: 'input', path: '', ...fault })));
}
