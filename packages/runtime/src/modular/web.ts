// What `#platform` stands for in a connector, anywhere but on Node.
export { createGlobalFetchTransport as createTransport } from '@oas/egress';
