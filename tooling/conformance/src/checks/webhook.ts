import type { Scenario } from '@oas/fixtures';
import { expectEqual, Mismatch, show } from '../expectations.ts';
import type { Caller } from '../legs/leg.ts';

/** Asserts which payloads of a scenario's webhook are valid, where the caller can tell. */
export async function checkWebhook({ validateWebhook }: Caller, { given }: Scenario): Promise<void> {
  const { webhook, accepts = [], rejects = [] } = given;
  if (webhook === undefined || !validateWebhook) return;
  for (const payload of accepts)
    expectEqual(`the errors of ${show(payload)}`, await validateWebhook(webhook, payload), []);
  for (const payload of rejects) {
    const errors = await validateWebhook(webhook, payload);
    if (errors.length === 0) throw new Mismatch(`the errors of ${show(payload)}`, 'some', 'none');
  }
}
