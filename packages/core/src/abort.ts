interface Listeners {
  all: Set<() => void>;
  tell(): void;
}

/** Many calls may share a signal. They share one listener too, since Node warns of a leak at the eleventh. */
const bySignal = /* @__PURE__ */ new WeakMap<AbortSignal, Listeners>();

/** Calls `listener` when the signal fires, at once if it has. Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const { all, tell } = bySignal.get(signal) ?? listenersOf(signal);
  if (all.size === 0) signal.addEventListener('abort', tell);
  all.add(listener);
  return () => {
    all.delete(listener);
    if (all.size === 0) signal.removeEventListener('abort', tell);
  };
}

function listenersOf(signal: AbortSignal): Listeners {
  const all = new Set<() => void>();
  const tell = (): void => {
    for (const listener of all) listener();
  };
  bySignal.set(signal, { all, tell });
  return { all, tell };
}
