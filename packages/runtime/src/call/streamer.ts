import { judgeHead } from '../response/judge.ts';
import { decodeStream, type Streaming, sequenceTypeOf } from '../response/stream.ts';
import { NO_MASK } from '../secrets/mask.ts';
import type { Streamer } from './context.ts';

/** The streamer for one way of streaming. A bundle that makes none holds no code for streams. */
export function streamer(streaming: Streaming): Streamer {
  return {
    takes: (reply) => streaming !== 'sequence' || sequenceTypeOf(reply) !== undefined,
    judgeHead,
    open({ plan, settings, secrets }, reply, body, verdict) {
      const masks = { errors: secrets.mask(), content: settings.redact ? secrets.mask() : NO_MASK };
      return decodeStream(plan, reply, body, verdict, { streaming, masks, maxBytes: settings.maxResponseBytes });
    },
  };
}
