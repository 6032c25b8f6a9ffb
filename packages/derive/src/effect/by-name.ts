import { wordsOf } from '@oas/core';
import { ownName } from '@oas/model';
import type { Wording } from './doubt.ts';
import { wordSet } from './vocabulary.ts';

// These lists are the first edition's own, and stay apart from those that may grow.

const READ_VERBS = wordSet(`
  can check count describe download estimate fetch find get has history index info inspect is list lookup preview
  query read retrieve return search show status validate view`);

const WRITE_VERBS = wordSet(`
  activate add approve assign attach cancel clear create deactivate delete deregister destroy detach disable
  disconnect enable exec execute insert kill logout modify pause publish purge reboot reject remove rename resend
  reset restart resume revoke save send signout submit subscribe suspend terminate unarchive unassign unblock
  unfollow uninstall unlink unlock unpublish unregister unsubscribe update upsert`);

/** Verbs that are as often nouns or adjectives. */
const LIKELY_WRITE_VERBS = wordSet(`
  accept close confirm connect invite join leave lock move open push refresh register restore rotate set share
  start stop toggle trigger upload`);

/** What else ends the name of a remote procedure that changes something, as in `/oauth.access`. */
const PROCEDURE_ENDINGS = wordSet('access archive completed failed request token');

/** Kubernetes' tunnels, and `getOrCreate`. */
const WRITING_GETS = /^connect(?=\w*Get)\w*(Exec|Attach|Portforward|Proxy)|^get_?or_?(create|add)/i;

/** How surely a name is that of a write. A summary such as "Gets the settings" overrules `likely`. */
type Verdict = 'sure' | 'likely' | undefined;

/**
 * Whether the path or the `operationId` of a GET plainly names a write. This is the first edition of the rules, and
 * must not change: it tells which reads of a stored manifest were its operator's choice. New evidence goes in `mayWrite`.
 */
export function isNamedForWrite({ path, operationId = '', description = '', summary = description }: Wording): boolean {
  const verdicts = [judgePath(path), judgeId(operationId)];
  if (verdicts.includes('sure')) return true;
  if (!verdicts.includes('likely')) return false;
  const opening = /\p{L}+/u.exec(summary)?.[0].toLowerCase().replace(/s$/, '') ?? '';
  return !READ_VERBS.has(opening);
}

/** `/auth.revoke`, `/pods/{name}/exec`, `/jobs/{id}:cancel`, `/deleteUser/{id}` and `/?Action=CreateQueue`. */
function judgePath(path: string): Verdict {
  // In the query protocol of AWS every operation is a GET whose action starts with a verb.
  const command = /[?#&]Action=(\w+)/.exec(path)?.[1];
  if (command) return reads(wordsOf(command)) ? undefined : 'sure';

  const route = path.replace(/[?#].*/s, '').replace(/\{[^{}]*\}|\.(json|xml|php|aspx)$/g, '');
  const segment = route.split('/').findLast((part) => /\p{L}/u.test(part)) ?? '';
  const procedure = segment.split(/[.:]/);
  const name = wordsOf(procedure.at(-1) ?? '');
  const { first, last } = endsOf(name);
  if (reads(name)) return undefined;
  if (WRITE_VERBS.has(first) && (name.length === 1 || procedure.length > 1)) return 'sure';
  if (procedure.length > 1 && (LIKELY_WRITE_VERBS.has(first) || PROCEDURE_ENDINGS.has(last))) return 'likely';
  // `/update-channels` is a collection, where `/updateChannel` is a command.
  if (WRITE_VERBS.has(first) && !last.endsWith('s')) return 'likely';
  return /\}\/(start|stop)$/.test(path) ? 'likely' : undefined;
}

/** `deleteUser`, `Users_Delete` and `connectGetNamespacedPodProxy`, but not `getDeleteMarker` or `UpdateRuns_Get`. */
function judgeId(operationId: string): Verdict {
  if (WRITING_GETS.test(operationId)) return 'sure';
  // Generators add the method, which says nothing: `logoutUsingGET`.
  const id = operationId.replace(/UsingGET(_\d+)?$/, '');
  const name = wordsOf(ownName(id));
  const { first, last } = endsOf(name);
  if (WRITE_VERBS.has(first) && !reads(name)) return 'sure';
  if (WRITE_VERBS.has(first)) return 'likely';
  if (reads(name)) return undefined;
  if (name.some((word) => WRITE_VERBS.has(word))) return 'likely';
  return LIKELY_WRITE_VERBS.has(first) && !last.endsWith('s') ? 'likely' : undefined;
}

const endsOf = (name: string[]) => ({ first: name[0] ?? '', last: name.at(-1) ?? '' });

const reads = (name: string[]): boolean => name.some((word) => READ_VERBS.has(word));
