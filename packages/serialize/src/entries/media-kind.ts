export { essenceOf, isRange, type MediaKind, mediaKind } from '@oas/core';
