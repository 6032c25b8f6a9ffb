import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { onAbort, startTimer, stopTimer } from '@oas/core';
import type { Endpoint } from '../../types.ts';

/** RFC 8305 section 5: the head start of one address over the next. */
const HEAD_START_MS = 250;
const KEEP_ALIVE_PROBE_MS = 60_000;

/**
 * Connects to whichever endpoint answers first. `signal` destroys the socket, then or later.
 * Node's `autoSelectFamily` abandons an attempt when its head start is over, which fails on slow links.
 */
export async function connectToAny(endpoints: Endpoint[], signal: AbortSignal): Promise<Socket> {
  signal.throwIfAborted();
  const sockets: Socket[] = [];
  const attempts: Promise<Socket>[] = [];
  let winner: Socket | undefined;
  let headStart: NodeJS.Timeout | undefined;
  for (const { address, port } of endpoints) {
    const socket = connect({ host: address, port, noDelay: true });
    socket.once(
      'close',
      onAbort(signal, () => socket.destroy(new Error('the connection was closed'))),
    );
    // Whoever takes the socket over hears of its faults; until then they must not be fatal.
    socket.setKeepAlive(true, KEEP_ALIVE_PROBE_MS).on('error', () => {});
    const attempt = once(socket, 'connect').then(() => socket);
    sockets.push(socket);
    attempts.push(attempt);
    winner = await new Promise<Socket | undefined>((resolve) => {
      headStart = startTimer(resolve, HEAD_START_MS, undefined);
      Promise.any(attempts).then(resolve, () => {});
      attempt.catch(() => resolve(undefined));
    });
    stopTimer(headStart);
    if (winner || signal.aborted) break;
  }
  winner ??= await Promise.any(attempts);
  for (const socket of sockets) if (socket !== winner) socket.destroy();
  return winner;
}
