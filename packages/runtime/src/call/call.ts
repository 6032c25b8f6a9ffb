import type { AuthCall, Authorization } from '@oas/auth';
import type { HttpRequest } from '@oas/egress';
import type { Input } from '@oas/model';
import { toFailure } from '../failure.ts';
import type { CallOptions } from '../options.ts';
import type { ActionPlan } from '../plan.ts';
import { secretsInHeaders, withCredentials } from '../request/credentials.ts';
import { type PreparedRequest, prepare } from '../request/prepare.ts';
import type { ResultFields } from '../result.ts';
import { KnownSecrets } from '../secrets/known.ts';
import { maskErrors, maskResult } from '../secrets/mask.ts';
import type { Settings } from '../settings.ts';
import { type Attempt, attempt, type CallContext } from './attempt.ts';
import { Deadline } from './deadline.ts';
import { aimAtPage, forAnotherOrigin } from './next-page.ts';
import { retryDelay } from './retries.ts';

/** How a call differs from the plain kind. */
export interface CallMode {
  /** The body of a 2xx is handed out while it arrives. */
  stream?: boolean;
  /** The result goes to the pager, which needs its links as they came and masks what it hands out. */
  page?: boolean;
  /** The URL of a next page, which replaces the action's. */
  url?: URL | undefined;
  /** For a dry run: no token is obtained. */
  offline?: boolean;
}

/** One call, from its input to its result, through as many requests as it takes. */
export class Call implements CallContext {
  readonly settings: Settings;
  readonly plan: ActionPlan;
  readonly deadline: Deadline;
  readonly secrets: KnownSecrets;
  readonly foreign: boolean;
  /** The URL that gave the last response. */
  url = '';
  /** The caller's values that lost. */
  warnings: readonly string[] = [];
  readonly #options: CallOptions;
  readonly #mode: CallMode;

  constructor(settings: Settings, plan: ActionPlan, options: CallOptions, mode: CallMode) {
    this.settings = settings;
    this.plan = plan;
    this.deadline = new Deadline(options.timeout ?? settings.timeout, options.signal);
    this.secrets = new KnownSecrets(settings.secrets, settings.secretsInEnvironment);
    this.foreign = mode.url !== undefined && mode.url.origin !== plan.base?.origin;
    this.#options = options;
    this.#mode = mode;
  }

  /** Never rejects. */
  async run(input: Input): Promise<ResultFields> {
    try {
      const prepared = this.prepare(input);
      const authorizing = this.authorize();
      let auth = authorizing instanceof Promise ? await authorizing : authorizing;
      let retries = 0;
      let renewals = 0;
      for (;;) {
        const last = await attempt(this, this.request(prepared, auth), auth, 1 + retries + renewals);
        const { result, setback, url } = last;
        this.url = url;
        if (result.status_code === 401 && auth.renew && renewals++ === 0 && this.#mayRepeat(prepared, last)) {
          const renewed = await this.deadline.race(
            auth.renew({ origin: new URL(url).origin, headers: result.headers }),
          );
          if (!renewed) return this.#conclude(last, auth);
          auth = renewed;
          continue;
        }
        const delay =
          setback && this.#mayRepeat(prepared, last)
            ? retryDelay(this.settings.retries, retries++, setback)
            : undefined;
        if (delay === undefined || delay >= this.deadline.remaining()) return this.#conclude(last, auth);
        await this.deadline.sleep(delay);
      }
    } catch (error) {
      return this.failed(error);
    }
  }

  /** The request without its credentials. */
  prepare(input: Input): PreparedRequest {
    const { url, stream } = this.#mode;
    const { headers, keyHeaders } = this.settings;
    const request = prepare(this.plan, input, this.#options, { headers, partial: url !== undefined, stream });
    if (this.#options.headers) this.secrets.add(secretsInHeaders(this.#options.headers, keyHeaders));
    if (this.plan.inputSecrets) this.secrets.add(this.plan.inputSecrets(input));
    return url ? aimAtPage(request, url) : request;
  }

  /** A promise only if credentials or a token must be waited for. */
  authorize(): Authorization | Promise<Authorization> {
    const auth = this.settings.authenticator.authorize(this.#authCall());
    return auth instanceof Promise ? this.deadline.race(auth) : auth;
  }

  /** The request as the transport takes it, but for its timeout. */
  request(prepared: PreparedRequest, auth: Authorization): HttpRequest {
    const { foreign, secrets, settings } = this;
    secrets.add(auth.secrets);
    const request = foreign ? forAnotherOrigin(prepared, secrets.mask()) : withCredentials(prepared, auth);
    this.warnings = request.warnings;
    const tls = auth.tls ? { ...settings.tls, ...auth.tls } : settings.tls;
    return {
      method: request.method,
      origin: request.origin,
      path: request.path,
      headers: auth.sign && !foreign ? { ...request.headers, ...auth.sign(request) } : request.headers,
      body: request.body,
      hasCredentials: !foreign && (auth.schemes.length > 0 || secrets.values.length > 0),
      tls: foreign && tls ? { ca: tls.ca } : tls,
      signal: this.#options.signal,
      timeout: undefined,
      maxBytes: settings.maxResponseBytes,
      stream: this.#mode.stream,
    };
  }

  /** The result of a call that something thrown has ended. */
  failed(error: unknown): ResultFields {
    return maskErrors(toFailure(error).toResult(), this.secrets.mask());
  }

  #mayRepeat({ replayable, headers }: PreparedRequest, { setback, redirected }: Attempt): boolean {
    const mayHaveTakenEffect = redirected || setback?.mayHaveTakenEffect;
    return replayable && (!mayHaveTakenEffect || this.plan.idempotent || Boolean(headers[this.plan.idempotencyHeader]));
  }

  #authCall(): AuthCall {
    const { action, base } = this.plan;
    const { credentials } = this.#options;
    return {
      security: action.security,
      action: action.name,
      credentials,
      baseUrl: base?.url,
      offline: this.#mode.offline,
    };
  }

  #conclude({ result, streaming }: Attempt, auth: Authorization): ResultFields {
    if (this.warnings.length > 0 || result.warnings) {
      result.warnings = [...this.warnings, ...(result.warnings ?? [])].map(this.secrets.mask().text);
    }
    if (streaming) return result;
    if (result.error && (result.status_code === 401 || result.status_code === 403) && !this.foreign) {
      const hint = this.settings.authenticator.hint(this.#authCall(), auth);
      if (hint) result.error.message += `: ${hint}`;
    }
    if (this.settings.redact && !this.#mode.page) return maskResult(result, this.secrets.mask());
    return result.error || result.validation_errors.length > 0 ? maskErrors(result, this.secrets.mask()) : result;
  }
}
