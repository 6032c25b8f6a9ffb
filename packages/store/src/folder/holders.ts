import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { failedWith } from './disk.ts';

/** Containers that share a volume may share a host name too, but not their process ids. */
const PID_NAMESPACE = '/proc/self/ns/pid';

/** Names the set of processes among which this one's id has meaning. */
function machine(): string {
  const namespace = existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '';
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 16);
}

/** A name for one holder of a lock, which is never used again. */
export const newHolder = (): string => `${machine()}.${process.pid}.${randomUUID()}`;

/** Whether a holder's process is known to have ended. Of one on another machine nothing is known. */
export function hasEnded(holder: string): boolean {
  const [where, pid] = holder.split('.');
  if (where !== machine()) return false;
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return failedWith(error, 'ESRCH');
  }
}
