import type { Effect } from '@oas/model';
import { wordsOf } from '../names/words.ts';

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** The methods that the IANA registry lists as safe. */
const SAFE_METHODS = words('GET HEAD OPTIONS TRACE QUERY PROPFIND REPORT SEARCH');

const READ_VERBS = words(`
  get list search find fetch retrieve read show describe query lookup check view download count index info status
  is has can preview validate history`);

/** Words that name a write wherever they stand in a name. */
const WRITE_VERBS = words(`
  activate add approve assign attach cancel clear create deactivate delete deregister destroy detach disable
  disconnect enable exec execute insert kill logout modify pause publish purge reboot reject remove rename resend
  reset restart resume revoke save send signout submit suspend terminate unarchive unassign unblock unfollow
  uninstall unlink unlock unpublish unregister unsubscribe update upsert subscribe`);

/** Words that are nouns or adjectives too, so they count only in a verb's place. */
const LIKELY_VERBS = words(`
  accept archive close confirm connect edit invite join leave lock move open push refresh register
  restore rotate run set share start stop toggle trigger upload`);

/** What else ends the name of a remote procedure, such as `/oauth.access`, that changes something. */
const PROCEDURE_ENDINGS = words('access completed failed request token');

/** An action reads or writes by its method, except that a GET named for a write writes. */
export function effectOf(method: string, path: string, operationId: string | undefined): Effect {
  if (!SAFE_METHODS.has(method)) return 'write';
  if (method !== 'GET') return 'read';
  return pathNamesWrite(path) || idNamesWrite(operationId ?? '') ? 'write' : 'read';
}

/** `/auth.revoke`, `/pods/{name}/exec`, `/jobs/{id}:cancel`, `/deleteUser/{id}` and `/#Action=CreateQueue`. */
function pathNamesWrite(path: string): boolean {
  const operation = /[?#&](?:action|method|op|operation)=([^&#]+)/i.exec(path)?.[1];
  const route = path.replace(/[?#].*/s, '').replace(/\{[^{}]*\}|\.(json|xml|php|aspx)$/g, '');
  const segment = operation ?? route.split('/').findLast((part) => /\p{L}/u.test(part)) ?? '';
  const start = Math.max(segment.lastIndexOf('.'), segment.lastIndexOf(':')) + 1;
  const name = wordsOf(segment.slice(start));
  const [first = ''] = name;
  if (name.some((word) => READ_VERBS.has(word))) return false;
  if (start > 0 && (LIKELY_VERBS.has(first) || PROCEDURE_ENDINGS.has(name.at(-1) ?? ''))) return true;
  // `/update-channels` is a collection, where `/updateChannel` is a command.
  return WRITE_VERBS.has(first) && (name.length === 1 || !name.at(-1)?.endsWith('s'));
}

/** The first verb of an id decides: `connectGetNamespacedPodProxy` writes, `getDeleteMarker` reads. */
function idNamesWrite(operationId: string): boolean {
  // Generators add the method, which says nothing: `GET_CreateQueue`, `logoutUsingGET`.
  const id = operationId.replace(/^GET_|UsingGET(_\d+)?$/g, '');
  const name = wordsOf(id);
  const [first = ''] = name;
  if (first === 'connect' && name.includes('get') && /exec|attach|portforward|proxy/.test(name.join(' '))) return true;
  if (/^get or (create|add)\b/.test(name.join(' '))) return true;
  // In `UpdateRuns_Get` and `open-ai/list` the verb is in the last part.
  const verbs = [wordsOf(id.split(/[/.:]|_(?=\p{Lu})/u).at(-1) ?? ''), name]
    .flat()
    .filter((word) => READ_VERBS.has(word) || WRITE_VERBS.has(word));
  if (verbs.length > 0) return WRITE_VERBS.has(verbs[0] ?? '');
  return LIKELY_VERBS.has(first) && !/[/.:]/.test(id) && !name.at(-1)?.endsWith('s');
}
