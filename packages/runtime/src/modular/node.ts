// What `#platform` stands for in a connector, on Node.
export { createTransport } from '@oas/egress';
