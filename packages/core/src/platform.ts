/** Whether this is workerd. With its flag `nodejs_compat` it has a `process` and files, but those end with the request. */
export const isWorkerd = (): boolean => 'WebSocketPair' in globalThis;

/** Whether this is Node itself. Bun, Deno and workerd also claim a version of Node. */
export function isNode(): boolean {
  const versions = globalThis.process?.versions;
  return Boolean(versions?.node) && !versions.bun && !versions.deno && !isWorkerd();
}

/** Whether there are files that outlast the program, as in Node, Bun and Deno. */
export const hasFileSystem = (): boolean => Boolean(globalThis.process?.versions?.node) && !isWorkerd();
