export { createGuard, type Guard } from './guard.ts';
export { type Invoke, type OfferedApi, type OfferOptions, offerApi } from './offer.ts';
export { refusal } from './refusal.ts';
export type { StreamBounds } from './stream.ts';
