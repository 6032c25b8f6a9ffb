import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer, TLSSocket } from 'node:tls';
import type { FixtureReply } from '@oas/model';
import { stringifyJson } from '@oas/runtime';
import { generate } from 'selfsigned';
import { type Reply, type Request, readRequest, writeReply } from './http.ts';

/** A request, and how its connection was authenticated. */
export interface Arrival extends Request {
  tls: boolean;
  clientCertificate: boolean;
}

/** A recording server on 127.0.0.1, in plain text and over TLS. */
export interface WireServer {
  origin: string;
  /** Both sides, as an allow-list. */
  hosts: string[];
  /** Self-signed, and good for either end of a connection. */
  identity: { cert: string; key: string };
  /** Puts the server's own addresses in place of `api.test` and `secure.test`. */
  localize(text: string): string;
  /** Gives these replies in order, and the last one from then on. The list returned fills with what arrives. */
  record(replies: FixtureReply[]): Arrival[];
  close(): void;
}

/** Starts the server. It serves one scenario at a time. */
export async function startServer(): Promise<WireServer> {
  let script: FixtureReply[] = [];
  let arrivals: Arrival[] = [];

  function serve(socket: Socket): void {
    let bytes = Buffer.alloc(0);
    socket.unref().on('error', () => socket.destroy());
    socket.on('data', (data) => {
      bytes = Buffer.concat([bytes, data]);
      const request = readRequest(bytes);
      if (!request) return;
      bytes = Buffer.alloc(0);
      const reply = script[arrivals.length] ?? script.at(-1) ?? { status: 204 };
      const tls = socket instanceof TLSSocket;
      // Node calls a resumed session authorized, even one that began with no certificate.
      const clientCertificate = tls && socket.authorized && socket.getPeerX509Certificate() !== undefined;
      arrivals.push({ ...request, tls, clientCertificate });
      socket.write(writeReply(replyOf(reply, localize), request.method));
    });
  }

  const identity = await createIdentity();
  const plain = createServer(serve);
  const secure = createTlsServer(
    { ...identity, ca: identity.cert, requestCert: true, rejectUnauthorized: false },
    serve,
  );
  const [host, secureHost] = [await listen(plain), await listen(secure)];
  const localize = (text: string) => text.replaceAll('api.test', host).replaceAll('secure.test', secureHost);
  return {
    origin: `http://${host}`,
    hosts: [host, secureHost],
    identity,
    localize,
    record(replies) {
      script = replies;
      arrivals = [];
      return arrivals;
    },
    close() {
      plain.close();
      secure.close();
    },
  };
}

function replyOf(
  { status, headers = {}, json, base64, body = '' }: FixtureReply,
  localize: WireServer['localize'],
): Reply {
  if (base64 !== undefined) return { status, headers, body: Buffer.from(base64, 'base64') };
  if (json === undefined) return { status, headers, body: Buffer.from(localize(body)) };
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: Buffer.from(localize(stringifyJson(json))),
  };
}

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('the server has no port');
  return `127.0.0.1:${address.port}`;
}

async function createIdentity(): Promise<WireServer['identity']> {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'conformance' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { cert, key };
}
