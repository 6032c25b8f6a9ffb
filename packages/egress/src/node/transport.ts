import type { HttpRequest, HttpResponse, Transport, TransportPolicy } from '../types.ts';
import type { Engine } from './engine.ts';

/** Makes a transport on undici. It costs nothing until its first request, which loads undici. */
export function createNodeTransport(policy: TransportPolicy): Transport {
  let loading: Promise<Engine> | undefined;
  let engine: Engine | undefined;

  function send(request: HttpRequest & { stream?: false }): Promise<HttpResponse<Uint8Array>>;
  function send(request: HttpRequest): Promise<HttpResponse>;
  function send(request: HttpRequest): Promise<HttpResponse> {
    if (engine) return engine.send(request);
    loading ??= import('./engine.ts').then(({ Engine }) => new Engine(policy));
    return loading.then((loaded) => {
      engine = loaded;
      return engine.send(request);
    });
  }

  async function close(): Promise<void> {
    (await loading)?.close();
  }

  return { send, close };
}
