/** The words of a text that is written with spaces between them. */
export const wordSet = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Verbs that say that a request only looks. */
export const LOOKING_VERBS = wordSet(`
  browse calculate check compare count describe determine display download enumerate estimate export fetch find get
  give inspect list look lookup obtain poll preview provide query read retrieve return search see show validate view`);

/** Verbs of change that are seldom anything else. */
export const CHANGING_VERBS = wordSet(`
  abort activate add allocate anonymize append apply approve assign attach authenticate authorise authorize cancel
  create deactivate deauthorize decline decrement delete deregister destroy detach disable disassociate disconnect
  dismiss dissociate downvote enable enqueue enroll erase evict expire finalize flush hangup hide increment
  initialize initiate insert invalidate kick kill logoff logout migrate modify mute notify overwrite poweroff
  poweron prepend promote prune publish purge reactivate reassign reboot rebuild recalculate recover redeem redeploy
  regenerate reindex reinstall reissue reject reload remove rename renew reopen reprocess requeue rerun reschedule
  resend reset restart resubmit resync retry revert revoke rollback send shorten shutdown signout snooze submit
  subscribe suspend synchronize terminate toggle truncate unarchive unassign unban unblock undelete undo unfollow
  unhide uninstall unlike unlink unlock unmute unpause unpin unpublish unregister unset unshare unsubscribe
  unsuspend upsert upvote wipe withdraw`);

/** Verbs of change that are also nouns or adjectives: "Update a user" writes, and "Update history" does not. */
export const TWO_WAY_VERBS = wordSet(`
  accept acknowledge archive ban block book broadcast buy cast change charge checkin checkout claim clean cleanup
  clear clone close complete confirm connect copy deny deploy deposit dial dispatch drop duplicate edit empty end
  execute finish fire follow force fork grant import install invite join launch leave like link lock login logon
  mark merge mint move pair pause pay place play post purchase push put record refresh refund register release
  replace reserve restore resume rotate run save schedule sell set share signin signup skip start stop store switch
  sync transfer trigger turn update upgrade upload vote wake write`);

/** Of those, the ones that name a thing far more often than a command, unless an article follows. */
export const MOSTLY_NOUNS = wordSet(`
  archive block book broadcast cast charge checkin checkout claim complete connect deposit duplicate empty end fire
  grant like link mint pair place post purchase record refund release reserve schedule share store transfer vote`);

/** Verbs that change something only with one of the {@link CONSEQUENCES}: "Generate a token", "Test a webhook". */
export const OPEN_VERBS = wordSet('do generate issue make perform place process request test');

/** What is made, sent or set off, rather than worked out. */
export const CONSEQUENCES = wordSet(`
  backup call callback hook key login notification order otp password payment pin reboot refund reset restart secret
  session sms sync token webhook`);

/** What ends the name of something that is looked at: "Upload status", `deleteHistory` being a command all the same. */
export const REPORT_NOUNS = wordSet(`
  config configuration count data detail details history info information list log logs metadata object options
  policy preview progress report result results search settings state statistics stats status summary type url`);

/** What shows that the word before it is a verb. */
export const ARTICLES = wordSet('a all an existing multiple my new one or the this your');

/** What ends the object of a verb, and shows that a word before it is a noun: "Updates since a date". */
export const PREPOSITIONS = wordSet(
  'about at by for from in near of on per since that to using via which with without',
);

/** What may stand before the verb of a summary: "This endpoint allows you to send…". */
export const PREAMBLE = wordSet(`
  allow allows api be beta call can deprecated enables endpoint function is it let lets method operation request
  service that the this to use used will you`);
