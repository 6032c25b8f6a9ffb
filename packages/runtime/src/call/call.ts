import type { AuthCall, Authorization } from '@oas/auth';
import { followRedirects, type HttpRequest, type HttpResponse } from '@oas/egress';
import { type Input, messageOf } from '@oas/model';
import { invalidInput, toFailure } from '../failure.ts';
import type { CallOptions } from '../options.ts';
import type { ActionPlan } from '../plan.ts';
import { secretsInHeaders, withCredentials } from '../request/credentials.ts';
import { type PreparedRequest, prepare } from '../request/prepare.ts';
import { decode, isSuccess } from '../response/decode.ts';
import { buffered, decodeStream } from '../response/stream.ts';
import type { ResultFields } from '../result.ts';
import { KnownSecrets } from '../secrets/known.ts';
import { maskErrors, maskResult, NO_MASK } from '../secrets/mask.ts';
import type { Settings } from '../settings.ts';
import { Deadline } from './deadline.ts';
import { runAfterResponse, runBeforeRequest, runSign } from './hooks.ts';
import { aimAtPage, forAnotherOrigin } from './next-page.ts';
import { errorSetback, responseSetback, retryDelay, type Setback } from './retries.ts';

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

/** How one request ended. */
interface Attempt {
  result: ResultFields;
  setback?: Setback | undefined;
  /** The result's body is an open stream, which does its own masking. */
  streaming?: boolean;
}

const ANONYMOUS: Authorization = { schemes: [], headers: {}, query: {}, cookies: {}, secrets: [] };

/** One call, from its input to its result, through as many requests as it takes. */
export class Call {
  /** The URL that gave the last response. */
  url = '';
  readonly secrets: KnownSecrets;
  /** The caller's values that lost. */
  warnings: string[] = [];
  readonly #settings: Settings;
  readonly #plan: ActionPlan;
  readonly #options: CallOptions;
  readonly #mode: CallMode;
  readonly #deadline: Deadline;
  /** Credentials stay on the call's own origin. */
  readonly #foreign: boolean;
  #hasGivenSecrets = false;
  #redirected = false;
  #attempts = 0;

  constructor(settings: Settings, plan: ActionPlan, options: CallOptions, mode: CallMode) {
    this.secrets = new KnownSecrets(settings.secrets);
    this.#settings = settings;
    this.#plan = plan;
    this.#options = options;
    this.#mode = mode;
    this.#deadline = new Deadline(options.timeout ?? settings.timeout, options.signal);
    this.#foreign = mode.url !== undefined && mode.url.origin !== plan.base?.origin;
  }

  /** Never rejects. */
  async run(input: Input): Promise<ResultFields> {
    try {
      const prepared = this.prepare(input);
      const authorizing = this.authorize();
      let auth = authorizing instanceof Promise ? await authorizing : authorizing;
      for (let retries = 0, renewed = false; ; ) {
        const attempt = await this.#attempt(this.request(prepared, auth));
        const { result, setback } = attempt;
        if (result.status_code === 401 && auth.renew && !renewed && this.#mayRepeat(prepared, false)) {
          renewed = true;
          const next = await this.#deadline.race(
            auth.renew({ origin: new URL(this.url).origin, headers: result.headers }),
          );
          if (!next) return this.#conclude(attempt, auth);
          auth = next;
          continue;
        }
        const repeatable = setback && this.#mayRepeat(prepared, setback.mayHaveTakenEffect);
        const delay = repeatable ? retryDelay(this.#settings.retries, retries++, setback) : undefined;
        if (delay === undefined || delay >= this.#deadline.remaining()) return this.#conclude(attempt, auth);
        await this.#deadline.sleep(delay);
      }
    } catch (error) {
      return this.failed(error);
    }
  }

  /** The request without its credentials. */
  prepare(input: Input): PreparedRequest {
    const { url, stream } = this.#mode;
    if (!(this.#deadline.timeout > 0))
      throw invalidInput([{ in: 'options', path: '/timeout', message: 'must not be negative' }]);
    if (this.#options.headers) this.secrets.add(secretsInHeaders(this.#options.headers));
    const request = prepare(this.#plan, input, this.#options, {
      headers: this.#settings.headers,
      partial: url !== undefined,
      stream,
    });
    if (this.#plan.inputSecrets) this.secrets.add(this.#plan.inputSecrets(input));
    this.#hasGivenSecrets = this.secrets.values.length > 0;
    return url ? aimAtPage(request, url) : request;
  }

  /** A promise only if credentials or a token must be waited for. */
  authorize(): Authorization | Promise<Authorization> {
    const auth = this.#settings.authenticator.authorize(this.#authCall());
    return auth instanceof Promise ? this.#deadline.race(auth) : auth;
  }

  /** The request as the transport takes it. */
  request(prepared: PreparedRequest, authorization: Authorization): HttpRequest {
    this.secrets.add(authorization.secrets);
    const auth = this.#foreign ? ANONYMOUS : authorization;
    const { method, origin, path, headers, body, warnings } = this.#foreign
      ? forAnotherOrigin(prepared, this.secrets.mask())
      : withCredentials(prepared, auth);
    this.warnings = warnings;
    const { tls, maxResponseBytes } = this.#settings;
    const signature = auth.sign?.({ method, origin, path, body });
    return {
      method,
      origin,
      path,
      headers: signature ? { ...headers, ...signature } : headers,
      body,
      hasCredentials: !this.#foreign && (auth.schemes.length > 0 || this.#hasGivenSecrets),
      tls: this.#foreign ? tls && { ca: tls.ca } : auth.tls ? { ...tls, ...auth.tls } : tls,
      signal: this.#options.signal,
      timeout: undefined,
      maxBytes: maxResponseBytes,
      stream: this.#mode.stream,
    };
  }

  /** The result of a call that something thrown has ended. */
  failed(error: unknown): ResultFields {
    return this.#conclude({ result: toFailure(error).toResult() }, ANONYMOUS);
  }

  async #attempt(request: HttpRequest): Promise<Attempt> {
    const { hooks, send, maxResponseBytes } = this.#settings;
    const context = { action: this.#plan.action, attempt: ++this.#attempts };
    if (hooks.beforeRequest) await this.#deadline.race(runBeforeRequest(hooks, request, context, this.secrets.mask()));
    if (hooks.sign && !this.#foreign) {
      await this.#deadline.race(runSign(hooks, request, context));
      this.secrets.add(secretsInHeaders(request.headers));
    }
    const remaining = this.#deadline.claim();
    request.timeout = request.stream ? this.#deadline.timeout : remaining;
    this.url = request.origin + request.path;

    let attempt: Attempt;
    const started = hooks.afterResponse ? performance.now() : 0;
    try {
      const response = await (this.#settings.followRedirects ? this.#follow(request) : send(request));
      const { status, headers, body } = response;
      if (request.stream && isSuccess(status)) attempt = { result: this.#openStream(response), streaming: true };
      else {
        const whole =
          body instanceof Uint8Array
            ? { status, headers, body }
            : await buffered(response, maxResponseBytes, this.#deadline);
        attempt = { result: decode(this.#plan, whole), setback: responseSetback(status, headers) };
      }
    } catch (error) {
      attempt = { result: toFailure(error).toResult(), setback: errorSetback(error) };
    }

    if (hooks.afterResponse) {
      const shown = attempt.streaming ? { ...attempt.result, body: null } : attempt.result;
      const running = runAfterResponse(
        hooks,
        shown,
        { ...context, duration: performance.now() - started },
        this.secrets.mask(),
      );
      // The request has had its effect: a fault in logging it must not make it look failed.
      await this.#deadline.race(running).catch((error) => this.warnings.push(messageOf(error)));
    }
    return attempt;
  }

  async #follow(request: HttpRequest): Promise<HttpResponse> {
    const send = (hop: HttpRequest) => {
      this.#redirected ||= hop !== request;
      return this.#settings.send(hop);
    };
    const response = await followRedirects(send, request, { secrets: this.secrets.values });
    this.url = response.url;
    return response;
  }

  #openStream(response: HttpResponse): ResultFields {
    const mask = this.secrets.mask();
    return decodeStream(this.#plan, response, { errors: mask, content: this.#settings.redact ? mask : NO_MASK });
  }

  #mayRepeat({ replayable, headers }: PreparedRequest, mayHaveTakenEffect: boolean): boolean {
    // After a redirect the answer is to a later request, and says nothing of what the first one did.
    const harmless = !mayHaveTakenEffect && !this.#redirected;
    return replayable && (harmless || this.#plan.idempotent || Boolean(headers[this.#plan.idempotencyHeader]));
  }

  #authCall(): AuthCall {
    const { action, base } = this.#plan;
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
    if (this.warnings.length > 0) result.warnings = this.warnings.map(this.secrets.mask().text);
    if (streaming) return result;
    if (result.error && (result.status_code === 401 || result.status_code === 403) && !this.#foreign) {
      const hint = this.#settings.authenticator.hint(this.#authCall(), auth);
      if (hint) result.error.message += `: ${hint}`;
    }
    if (this.#settings.redact && !this.#mode.page) return maskResult(result, this.secrets.mask());
    return result.error || result.validation_errors.length > 0 ? maskErrors(result, this.secrets.mask()) : result;
  }
}
