/**
 * Headers for a request whose user gave no others: some APIs refuse one that has no `User-Agent`. A transport on
 * `fetch` knows them by their values, and leaves them to the platform where it has its own.
 */
export const DEFAULT_HEADERS = { 'user-agent': 'oas-runtime', 'accept-encoding': 'gzip, deflate, br' } as const;
