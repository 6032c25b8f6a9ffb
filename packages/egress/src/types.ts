import type { Environment, OptionLabels } from '@oas/core';

/** Sends one request. It follows no redirect, and rejects with an `EgressError` unless a whole response came. */
export interface Send {
  (request: HttpRequest & { stream?: false }): Promise<HttpResponse<Uint8Array>>;
  (request: HttpRequest): Promise<HttpResponse>;
}

/** Guarded connections, kept alive between requests. An idle transport does not keep the process alive. */
export interface Transport {
  send: Send;
  /** Ends every connection. Requests in flight fail as `aborted`; a later request opens a new connection. */
  close(): Promise<void>;
}

/** A `fetch`: the platform's, a mock, or a wrapper of either. It is called with a URL and plain options. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A request, exactly as it goes on the wire. */
export interface HttpRequest {
  method: string;
  /** Scheme, host and port, as `URL.origin` spells them. */
  origin: string;
  /** With the query. Sent verbatim. */
  path: string;
  /** Names in lower case. Give `content-length` with a streamed body of known size. */
  headers: Record<string, string>;
  body?: string | Uint8Array | AsyncIterable<Uint8Array> | undefined;
  /** The request holds a secret, so it needs TLS or an address that the user gave. */
  hasCredentials?: boolean | undefined;
  tls?: TlsOptions | undefined;
  signal?: AbortSignal | undefined;
  /**
   * Milliseconds for the whole exchange; `0` or `Infinity` for no limit. While a body streams, in either direction,
   * it is the longest wait for the server instead. Default: 30 000.
   */
  timeout?: number | undefined;
  /** The largest buffered response, after decompression. A streamed one has no cap. Default: 128 MiB. */
  maxBytes?: number | undefined;
  /** Resolve once the headers are in. The caller must then read the body to its end, or leave the loop early. */
  stream?: boolean | undefined;
}

/** A response body: bytes, or chunks if the request asked for a stream. */
export type HttpBody = Uint8Array | AsyncIterable<Uint8Array>;

/** A final response. */
export interface HttpResponse<Body extends HttpBody = HttpBody> {
  status: number;
  /** As received, with names in lower case. A header that came more than once is a list. */
  headers: Record<string, string | string[]>;
  /** Decompressed. */
  body: Body;
}

/** PEM text, or its bytes. Requests that differ in any of these never share a connection. */
export interface TlsOptions {
  /** Trusted besides the authorities that Node trusts. */
  ca?: string | Uint8Array | undefined;
  cert?: string | Uint8Array | undefined;
  key?: string | Uint8Array | undefined;
  passphrase?: string | undefined;
}

/** An IP address and a port. */
export interface Endpoint {
  address: string;
  port: number;
}

/** Where requests may go, and how they get there. A transport on `fetch` has no `trustEnv`, `lookup` or `dial`. */
export interface TransportPolicy {
  /** URLs or origins that the user gave. They may be private, and may get credentials without TLS. */
  trustedOrigins?: readonly string[] | undefined;
  /**
   * The only hosts that may be called, which are also trusted: `api.example.com`, `localhost:3000`, `*.example.com`,
   * `10.0.0.0/8`. If `OAS_ALLOWED_HOSTS` is set too, a host must be on both lists.
   */
  allowedHosts?: readonly string[] | undefined;
  /** Lets any request reach a private address. Default: false. */
  allowPrivate?: boolean | undefined;
  /** Honours `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`. Default: whether `OAS_TRUST_ENV` is `true`. */
  trustEnv?: boolean | undefined;
  /** Holds `OAS_ALLOWED_HOSTS`, `OAS_TRUST_ENV` and the proxy variables. Default: `process.env`. */
  env?: Environment | undefined;
  /** What a refusal tells the user to do. Default: to pass `baseUrl` or set `OAS_ALLOWED_HOSTS`. */
  remedy?: string | undefined;
  /** What errors call options, for a program whose users set them in another way. */
  optionLabels?: OptionLabels | undefined;
  /** Resolves a host name to IP addresses. Default: the system's resolver. */
  lookup?: ((hostname: string) => Promise<string[]>) | undefined;
  /** Is told of each endpoint that passed the guard, and returns the one to connect to, like curl's `--connect-to`. */
  dial?: ((endpoint: Endpoint) => Endpoint) | undefined;
}
