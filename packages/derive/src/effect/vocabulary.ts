import { READING_VERBS, WRITING_VERBS } from '@oas/model';

/** The words of a text that is written with spaces between them. */
export const wordSet = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Verbs that fetch what is there. */
export const LOOKING_VERBS = wordSet(`${READING_VERBS}
  check count display download enumerate explore export give inspect look obtain poll preview provide return see show
  view watch`);

/** Verbs that work out an answer, or say what it holds. A command with a verb from neither of these two lists writes. */
export const COMPUTING_VERBS = wordSet(`
  access aggregate analyse analyze answer autocomplete calculate classify combine compare compute contain convert
  decode decrypt detect determine diff discover encode encrypt estimate evaluate expand explain expose extract filter
  forecast geocode geolocate guess hash identify include indicate infer introspect load locate match measure monitor
  normalize output parse ping predict recognize recommend render represent respond reverse serve simulate sort
  specify spell spellcheck split stream suggest summarize tell tokenize trace transform translate transliterate
  validate visualize wait`);

/** Verbs that leave it to their object: "Generate a token" writes, and "Generate thumbnails" does not. */
export const OPEN_VERBS = wordSet(`
  acquire build do exchange generate handle issue make perform print process produce request resolve test track
  verify`);

/** What is made, sent, spent or set off, rather than worked out. */
export const CONSEQUENCES = wordSet(`
  account action alarm alert appointment backup booking call callback card case certificate challenge click code
  command comment conflict conversion credential credentials deletion dispute document door email event gate hook
  incident invitation invite invoice issue job key label lease lock login logout meeting message notification offer
  order otp password payment payout pin post purchase reboot receipt refund reservation reset restart review room
  secret session sms sync task ticket token transaction transfer update upgrade value verification view webhook
  withdrawal`);

/** Verbs of change that are seldom anything else. They write even where nothing shows that they are verbs. */
export const CHANGING_VERBS = wordSet(`${WRITING_VERBS}
  abandon abort accept activate adjust adopt allocate amend annul anonymise anonymize append appoint associate attach
  authenticate authorise authorize bind cleanup configure confirm deactivate deallocate deauthorize decline
  decommission decrease decrement deduct del deliver demote deny detach disallow disapprove disarm disassociate
  discard disconnect discontinue dismiss dispense dispose dissociate donate downgrade downvote edit eject emit enlist
  enqueue enrol enroll erase escalate evict exec expire expunge extend finalise finalize flush forget forgot forgotten
  freeze hangup hibernate hide honk ignore impersonate incr increase increment init initialise initialize initiate
  inject invalidate invoke kick kill logoff logout merge mute notify optin optout overwrite persist postpone poweroff
  poweron prepend prolong promote prune reboot recalculate recharge reconcile recover redeem refresh register
  reimburse reindex reissue reject reload remind rename renew replace resize restore resubscribe resume retire retract
  retry revert rm rollback rotate save settle shorten shut shutdown signout signup snooze spawn subscribe suspend
  synchronise synchronize terminate toggle topup transmit truncate undo upvote wake wakeup wipe withdraw`);

/** Verbs of change that are also nouns or adjectives: "Refund order" writes, and "Refund status" does not. */
export const TWO_WAY_VERBS = wordSet(`
  archive arm ban block bookmark boot bump buy capture change charge checkin checkout claim clean clone close compact
  compile complete connect copy cycle deploy dial dim disburse dispatch drain drop duplicate empty fax finish fire
  flag follow force fork halt import install invite join launch leave like lock login logon mint move override pair
  pause pay pin play pop provision punch push put quit raise redirect refund repair reply reserve run seek sell
  signin skip start stop swap switch sync touch transfer trash trigger turn update upgrade upload void vote write`);

/** Nouns that are verbs before one of the {@link CONSEQUENCES}: "Post comment" writes, and "Post comments" does not. */
export const MOSTLY_NOUNS = wordSet(`
  book broadcast commit credit debit deposit email favorite flash forward grant hit hold link log new open order park
  place post pull purchase rate record release report ring scale scan schedule share ship sign store take text tick
  tweet use`);

/** What ends the name of something that is looked at: "Upload status", "Run a report". */
export const REPORT_NOUNS = wordSet(`
  analysis analytics count data detail details history id info information list log logs lookup metadata metrics
  object options overview policy preview progress query report reports result results search set statistics stats
  status summary type types url usage`);

/** What shows that the word before it is a verb: "Void an invoice". */
export const ARTICLES = wordSet(`
  a all an another existing it multiple my new one the their this your`);

/** Words that are no verbs, although an article may follow. They also end the object of a verb. */
export const LINKING_WORDS = wordSet(`
  a about after all an and are as at based before between both by for from given has how if in into is just near of
  on once only or over per since single that the to under using via what when where whether which who with within
  without`);

/** What may stand before the verb of a summary: "This endpoint allows you to send…". */
export const PREAMBLE = wordSet(`
  allow allows an api async batch be beta bulk call can deprecated enables endpoint force function hard important is
  it let lets method note operation power request resource route service should soft that the this to use used user
  users warning will you`);
