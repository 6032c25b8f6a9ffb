import type { Manifest } from '@oas/model';
import { type OfferedApi, type OfferOptions, offerApi } from '@oas/offer';
import { Shapes } from './schemas/shape.ts';

/** One tool for each action, or four that search, describe, read and write. */
export type ToolMode = 'list' | 'search';

/** How an API is offered as tools. */
export interface ExposeOptions extends OfferOptions {
  /** Default: `list` up to 40 tools and 100 KB, else `search`. */
  tools?: ToolMode;
  /** The size at which a tool's result is cut. Default 40,000, which clients take whole; 4,000 at least. */
  maxResultBytes?: number;
}

/** An offered API, with what its tools are made from. */
export interface ExposedApi extends OfferedApi {
  options: ExposeOptions;
  shapes: Shapes;
}

/** Offers the actions of a manifest as tools. It does no work for an action until that action is used. */
export function exposeApi(manifest: Manifest, options: ExposeOptions = {}): ExposedApi {
  return { ...offerApi(manifest, options), options, shapes: new Shapes(manifest.$defs) };
}
