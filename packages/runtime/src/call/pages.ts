import type { Input } from '@oas/model';
import type { CallOptions } from '../options.ts';
import { items, pages } from '../pagination/index.ts';
import type { ActionPlan } from '../plan.ts';
import type { ResultFields } from '../result.ts';
import { type Mask, NO_MASK } from '../secrets/mask.ts';
import { itemMasker, maskResult } from '../secrets/results.ts';
import type { Settings } from '../settings.ts';
import { ApiError } from '../unwrap.ts';
import { Call } from './call.ts';

/** Fetches pages for the pager, and knows the secrets of the latest, which the pager sees unmasked. */
function pageSource(settings: Settings, plan: ActionPlan, options: CallOptions) {
  let mask = NO_MASK;
  return {
    mask: (): Mask => mask,
    warn: (message: string) => settings.hooks.onWarning?.(message),
    async fetchPage(input: Input, url?: URL) {
      const call = new Call(settings, plan, options, { page: true, url });
      const result = await call.run(input);
      if (settings.redact) mask = call.secrets.mask();
      return { result, url: call.url };
    },
  };
}

/** The result of each page, masked if the client redacts. Each page is a call with a deadline of its own. */
export async function* maskedPages(
  settings: Settings,
  plan: ActionPlan,
  input: Input,
  options: CallOptions,
): AsyncGenerator<ResultFields> {
  const source = pageSource(settings, plan, options);
  for await (const page of pages(plan.action, input, options.pagination, source)) yield maskResult(page, source.mask());
}

/** The items of all pages, masked if the client redacts. */
export async function* maskedItems(
  settings: Settings,
  plan: ActionPlan,
  input: Input,
  options: CallOptions,
): AsyncGenerator<unknown> {
  const source = pageSource(settings, plan, options);
  const masked = itemMasker(source.warn);
  try {
    for await (const item of items(plan.action, input, options.pagination, source)) yield masked(item, source.mask());
  } catch (error) {
    throw error instanceof ApiError ? new ApiError(maskResult(error.result, source.mask())) : error;
  }
}
