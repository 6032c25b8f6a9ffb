/** Whether a value is a web stream, a Node stream or any other async iterable. */
export const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' &&
  value !== null &&
  (Symbol.asyncIterator in value || ('getReader' in value && value instanceof ReadableStream));

/** The values of a stream. Use it on one that a caller gave: in some browsers a web stream is not async iterable. */
export async function* valuesOf<T>(stream: ReadableStream<T> | AsyncIterable<T>): AsyncGenerator<T> {
  if (!('getReader' in stream)) return yield* stream;
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
