export * from './browser.ts';
export { createTransport } from './transport.ts';
