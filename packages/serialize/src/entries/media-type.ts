export { isSequential, matchMediaType } from '@oas/core';
