let lastSeen: { schedule: typeof setImmediate; isReal: boolean } | undefined;

/**
 * Whether the global `setImmediate` is Node's. undici waits for one before it uses a connection again, and under a
 * test's fake timers that wait would never end.
 */
export function hasRealImmediates(): boolean {
  if (lastSeen?.schedule !== setImmediate) {
    const probe = setImmediate(() => {});
    clearImmediate(probe);
    lastSeen = { schedule: setImmediate, isReal: probe?.constructor.name === 'Immediate' };
  }
  return lastSeen.isReal;
}
