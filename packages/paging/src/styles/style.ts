import type { Input, Pagination } from '@oas/model';
import type { PageInput } from '../inputs.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import type { Field } from '../shape/fields.ts';

/** A request that a reply asks for. */
export interface PageLink {
  url: URL;
  method: string;
}

/** The request for a page. */
export interface PageRequest {
  input: Input;
  /** Replaces the action's URL and method. The input then gives only headers, cookies and any body. */
  link?: PageLink | undefined;
}

/** The way from one page to the next. */
export interface Step extends PageRequest {
  /** Equal for steps that ask for the same. */
  key: string;
  /** The step only counts on, so a row that is added or removed meanwhile shifts the pages. */
  counts?: boolean;
  /** It may rightly give items of the first page again, as page 1 does if pages count from 1. */
  mayRepeat?: boolean;
  /** If it may give the first page whole: the request after it, which helps to tell whether it has. */
  following?: PageRequest | undefined;
  /** It sends a cursor of 0, which some APIs use for the end and others for a page. */
  mayBeEnd?: boolean;
  /** If it gives nothing, this request shows whether its input is a position at all: it must give known items. */
  control?: PageRequest | undefined;
  /** Given the page that the step brought, the step to take instead if that page shows it to have gone too far. */
  correct?(page: Page): Step | undefined;
}

/** Gives the step past each page of one list, or nothing where its style sees none. */
export type Guide = (page: Page) => Step | undefined;

/** What a style is recognised by: an action's inputs, and the fields of its reply or of that reply's schema. */
export interface Clues {
  inputs: PageInput[];
  fields: Field[];
  /** Of a reply: whether it says that more follow. A schema has no such word, and only surer names count for it. */
  promised?: boolean;
}

/** One convention of paging. */
export interface Style {
  /** Whether the server names each next page. Otherwise we work it out, and must ask to learn that there is none. */
  named: boolean;
  /** The ways in which it fits, the surest first. */
  recognise(clues: Clues): Pagination[];
  guide(way: Pagination, list: List): Guide;
}
