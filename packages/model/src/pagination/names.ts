/** The names that APIs give to the parts of paging, as {@link plain} spells them. Each list has the surest first. */

/** A name without its case and punctuation, so that `next_page_token` is `nextPageToken`. */
export const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9\u0080-\uffff]+/g, '');

const names = (list: string): readonly string[] => list.split(/\s+/);

/** Fields of a response. A name may include those of the objects around it: `links.next` is `linksnext`. */
export const FIELDS = {
  items: names(
    'data items value results records entries resources elements content values list rows hits edges result',
  ),
  /** Lists that stand beside the items. */
  asides: names(`errors warnings warning links schemas included includes unreachable unreachables facets aggregations
    sort filters fields columns notices meta metadata responsemetadata paging`),
  /** Objects that hold paging fields or the items. */
  wrappers: names(`meta metadata responsemetadata pagination paging pageinfo page pages links cursor cursors next
    nextpage embedded data result response hits`),
  nextUrl: names(`odatanextlink nextlink nextpageurl nextpageuri nextpagelink nexturl nexturi nexthref nextrecordsurl
    linksnext`),
  previousUrl: names('previouspageurl previouspageuri prevpageurl previousurl prevurl linksprev linksprevious'),
  /** May hold a URL, a cursor or a number. */
  next: names('next nextpage'),
  nextCursor: names(`nextcursor nextpagetoken nexttoken nextpagecursor nextcontinuationtoken nextmarker nextpagekey
    cursornext cursorsnext`),
  /** Cursors that an API may give on its last page too. */
  endCursor: names('endcursor aftercursor cursorsafter lastid lastevaluatedkey continuationtoken'),
  previous: names(`prevcursor previouscursor prevpagetoken previouspagetoken previoustoken beforecursor cursorsbefore
    startcursor firstid before prev previous`),
  hasMore: names('hasmore hasnextpage hasnext hasmoreitems hasmoreresults moreresults moreitems istruncated more'),
  hasPrevious: names('haspreviouspage hasprevpage hasprevious hasprev'),
  total: names('totalcount totalitems totalresults totalrecords totalelements totalentries odatacount total'),
  pageCount: names('totalpages pagecount lastpage numpages nbpages pages'),
  pageNumber: names('currentpage pagenumber pageindex page'),
};

/** Parameters of a request. */
export const INPUTS = {
  cursor: names(`cursor pagetoken nextpagetoken nexttoken continuationtoken continuation continue paginationtoken
    startcursor nextcursor pagecursor aftercursor pageafter marker skiptoken nextpagekey exclusivestartkey scrollid
    bookmark`),
  /** Cursors only if the response has one for them, or says whether more follow. */
  after: names('startingafter afterid startafter after next'),
  /** Always the id of an item. */
  afterItem: names('startingafter afterid'),
  before: names('endingbefore beforeid beforecursor pagebefore before'),
  page: names('page pagenumber pagenum pageno pageindex currentpage'),
  offset: names('offset pageoffset skip startindex startat'),
  /** Offsets only if they are integers and stand beside a page size. */
  start: names('start from'),
  size: names('limit perpage pagesize size count maxresults maxitems top take rows pagelimit'),
};
