/** Environment variables by name. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The variables of this process. A browser and a worker have none. */
export const environment = (): Environment => globalThis.process?.env ?? {};
