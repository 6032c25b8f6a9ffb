/** The names that APIs give to the parts of paging, as {@link plain} spells them. Each list has the surest first. */

/** A name without its case and punctuation, so that `next_page_token` is `nextPageToken`. */
export const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9\u0080-\uffff]+/g, '');

/** Names in order of rank. The text is split on first use, since most programs read no list. */
export class Names {
  readonly #text: string;
  #ranks: Map<string, number> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** 0 for the first name, and nothing for one that is not among them. */
  rank(name: string): number | undefined {
    this.#ranks ??= new Map(this.#text.split(/\s+/).map((one, index) => [one, index]));
    return this.#ranks.get(name);
  }

  has(name: string): boolean {
    return this.rank(name) !== undefined;
  }
}

/** Fields and headers of a reply. A name may include that of the object around it: `links.next` is `linksnext`. */
export const FIELDS = {
  items: new Names(
    'data items value results records entries resources elements content values list rows hits docs result',
  ),
  /** Lists that stand beside the items. */
  asides: new Names(`errors error warnings warning links link included includes unreachable unreachables facets
    aggregations sort filters fields columns notices meta metadata responsemetadata paging failures
    request nextpage previouspage`),
  nextUrl: new Names(`odatanextlink nextlink nextpageurl nextpageuri nextpagelink nextpagehref nextpagepath nexturl
    nexturi nexthref nextrecordsurl nextresults linksnext linknext hydranext nextpath`),
  /** May hold a URL, a cursor or a number. */
  next: new Names('next nextpage'),
  nextCursor: new Names(`nextcursor nextpagetoken nexttoken nextpagecursor nextcontinuationtoken nextmarker
    nextpagemarker nextpagekey nextforwardtoken nextcursormark cursornext cursorsnext nextpageid nextkey nextbatch`),
  /** Cursors that an API may give on its last page too. */
  endCursor: new Names(`endcursor aftercursor cursorsafter lastevaluatedkey continuationtoken continuation continue
    paginationtoken pagingtoken resumptiontoken scrollid cursor marker bookmark pagetoken after lastid`),
  previousUrl: new Names('previouspageurl previouspageuri prevpageurl previousurl prevurl linksprev linksprevious'),
  previous: new Names(`prevcursor previouscursor prevpagetoken previouspagetoken previoustoken beforecursor
    cursorsbefore startcursor firstid before prev previous`),
  hasPrevious: new Names('haspreviouspage hasprevpage hasprevious hasprev'),
  hasMore: new Names(`hasmore hasnextpage hasnext hasmoreitems hasmoreresults hasmorepages hasmoredata hasmorerecords
    moreresults moreitems morerecords moredata moreavailable moreitemsincollection additionaldatapending istruncated`),
  isLast: new Names('islast islastpage lastpage endofstream endoflist nomore'),
  /** Flags that are as often about something else. They may promise more, but they end no list. */
  maybeMore: new Names('more truncated exceededtransferlimit limitreached partial incomplete'),
  maybeLast: new Names('last done complete iscomplete eof'),
  /** The server gave up before it had all that matches. */
  partial: new Names('incompleteresults incompletesearch timedout'),
  total: new Names(`totalcount totalitems totalresults totalrecords totalelements totalentries totalsize totalhits
    totalrows totaldocs totalmatches totalitemcount totalresultcount totalrecordcount totalnumberofitems odatacount
    hydratotalitems totalnum fullcount numfound nbhits found totalvalue total resultcount recordcount itemcount numresults count`),
  estimate: new Names(
    'estimatedtotalhits estimatedtotal totalestimate resultsizeestimate approximatecount hits matches',
  ),
  remaining: new Names('remainingitemcount itemsremaining remainingitems remainingcount'),
  pageCount: new Names(
    'totalpages totalpage pagecount lastpage numpages nbpages numberofpages pagestotal maxpage pages',
  ),
  pageNumber: new Names('currentpage pagenumber pagenum pageno pageindex pagecurrent page'),
  size: new Names('perpage pagesize itemsperpage hitsperpage resultsperpage pagelen limit maxresults maxitems'),
  status: new Names(`status stat state ok success result code statuscode errcode errorcode resultcode
    issuccess successful responsecode responsestatus returncode retcode`),
};

/** Objects that hold paging fields or the items, by how their names end. */
export const WRAPPER =
  /(meta|metadata|pagination|paging|pager|pageinfo|resultinfo|links|result|response)$|^(page|pages|link|cursors?|continue|next|nextpage|embedded|data|additionaldata|hits|total|info|hydraview)$/;

/** A name that says by itself that its value leads to another page. */
export const LEADS_ON =
  /^(next|unprocessed)|(cursor|marker|bookmark|continuation|continue|scrollid|evaluatedkey)$|(next|page|paging|pagination|continuation|resume|resumption|scroll|offset)(token|key|link|url)$|pag(e|ing)state$/;

/** Names that resemble a cursor's, but lead back, or to later changes, or are credentials. */
export const LEADS_ELSEWHERE =
  /prev|before|backward|^(start|first|current|self)(cursor|marker)$|sync|delta|deletemarker|(access|auth|api|id|client|request|session|security|csrf|xsrf|refresh|change|lock|idempotency|bearer|user|device)token$/;
