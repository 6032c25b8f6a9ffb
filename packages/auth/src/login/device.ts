import { AuthError } from '../error.ts';
import { Refusal, TokenEndpoint } from '../oauth/token-endpoint.ts';
import type { AuthPlan } from '../types.ts';
import { type LoggedIn, type LoginOptions, openAccount } from './account.ts';
import { findProvider } from './provider.ts';

/** A device flow that waits for the user. */
export interface DeviceLogin {
  /** The page for the user to open, on any device. */
  url: string;
  /** What the user enters or confirms there. */
  userCode: string;
  /** Waits until the user has answered, and stores the tokens. */
  finish(): Promise<LoggedIn>;
}

const GRANT_TYPE = 'urn:ietf:params:oauth:grant-type:device_code';
/** RFC 8628 sections 3.2 and 3.5: the default wait between requests, and what `slow_down` adds to it. */
const INTERVAL_SECONDS = 5;
const LIFETIME_SECONDS = 900;

/** Starts the device authorization flow (RFC 8628). */
export async function startDeviceLogin(plan: AuthPlan, options: LoginOptions): Promise<DeviceLogin> {
  const account = await openAccount(plan, options, 'deviceAuthorization');
  const { scheme, client } = account;
  const { startUrl, scope, tokens } = await findProvider(account, options, 'deviceAuthorization');
  const address = { url: startUrl, discover: false };
  const start = new TokenEndpoint(scheme.name, address, client, { send: account.send, mask: options.mask });
  const reply = await start.post({ client_id: client.clientId, scope }, (fields) =>
    [fields.device_code, fields.user_code, pageIn(fields)].every(Boolean),
  );
  const expiresAt = Date.now() + 1000 * seconds(reply.expires_in, LIFETIME_SECONDS);

  return {
    url: String(pageIn(reply)),
    userCode: String(reply.user_code),
    async finish() {
      const fields = { grant_type: GRANT_TYPE, device_code: String(reply.device_code), client_id: client.clientId };
      for (let interval = seconds(reply.interval, INTERVAL_SECONDS); Date.now() < expiresAt; ) {
        await new Promise((resolve) => setTimeout(resolve, Math.min(1000 * interval, expiresAt - Date.now())));
        try {
          return await account.save(await tokens.request(fields));
        } catch (refusal) {
          const error = refusal instanceof Refusal ? refusal.error : undefined;
          if (error === 'slow_down') interval += INTERVAL_SECONDS;
          else if (error !== 'authorization_pending') throw refusal;
        }
      }
      throw new AuthError('token_request_failed', 'the code expired before it was confirmed: log in again');
    },
  };
}

/** Google and Entra's first version call it `verification_url`. */
const pageIn = (fields: Record<string, unknown>): unknown =>
  fields.verification_uri_complete ?? fields.verification_uri ?? fields.verification_url;

/** A form gives numbers as text. */
const seconds = (value: unknown, fallback: number): number => (Number(value) > 0 ? Number(value) : fallback);
