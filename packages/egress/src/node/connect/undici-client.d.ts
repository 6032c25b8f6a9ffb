/** undici's index also loads fetch, WebSocket, caches and mocks, which take several times as long as this part. */
declare module 'undici/lib/dispatcher/client.js' {
  export { Client as default } from 'undici';
}
