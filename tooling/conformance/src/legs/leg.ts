import type { Action, FixtureCall, Input, Manifest } from '@oas/model';
import type { CallOptions, ClientOptions, JsonResult, ValidationError } from '@oas/runtime';

/** One way to call an API, open for one manifest. */
export interface Caller {
  call(action: Action, input: Input, options: CallOptions): Promise<JsonResult>;
  validateWebhook?(name: string, payload: unknown): ValidationError[] | Promise<ValidationError[]>;
  /** Part of the reason for which this way must refuse a call that others send, if it must. */
  obstacleTo?(action: Action, call: FixtureCall): string | undefined;
  close(): Promise<void>;
}

/** Opens a way to call. It throws if the options are wrong. */
export type Leg = (manifest: Manifest, options: ClientOptions) => Promise<Caller>;
