// The far end of a remote leg. It runs where the connector does, so it uses nothing but the language.

/** JSON has no `bigint` and no infinity. @type {(value: unknown) => string} */
export const encode = (value) =>
  JSON.stringify(value, (_, each) => {
    if (typeof each === 'bigint') return { $bigint: String(each) };
    return typeof each === 'number' && !Number.isFinite(each) ? { $number: String(each) } : each;
  });

/** @param {string} text */
export const decode = (text) =>
  JSON.parse(text, (_, each) => {
    if (each?.$bigint) return BigInt(each.$bigint);
    return each?.$number ? Number(each.$number) : each;
  });

/**
 * Makes the function that answers the messages of `remote.ts`. It holds one client at a time.
 * @param {(path: string) => Promise<Record<string, Function>>} load Imports a file of the connectors' folder.
 * @returns {(message: string) => Promise<string>}
 */
export function createGuest(load) {
  /** @type {Record<string, Function>} */
  let connector = {};
  /** @type {Record<string, Function>} */
  let client = {};

  /** @type {Record<string, (name: string, first: unknown, second: unknown) => unknown>} */
  const steps = {
    async open(folder, options) {
      connector = await load(`${folder}/index.js`);
      client = connector.createClient?.(options);
    },
    async call(method, input, options) {
      const { toJsonResult } = await load('runtime.js');
      return toJsonResult?.(await client[method]?.(input, options));
    },
    validateWebhook: (name, payload) => connector.validateWebhook?.(name, payload),
    close: () => client.$close?.(),
  };

  return async (message) => {
    const [step, name, first, second] = decode(message);
    try {
      return encode({ value: await steps[step]?.(name, first, second) });
    } catch (error) {
      const { name, code, message, stack } = Object(error);
      return encode({ error: { name, code, message, stack } });
    }
  };
}
