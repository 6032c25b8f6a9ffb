import { PHRASES, PLAINER_WORDS, SYNONYMS } from './synonyms.ts';
import { searchWords } from './words.ts';

/** What an action does to its resource. */
export type Intent = 'list' | 'get' | 'create' | 'update' | 'delete';

/** Verbs that say only that, so that any API may use another for it. */
const PLAIN_VERBS: [Intent[], string][] = [
  [['list', 'get'], 'list enumerate browse'],
  [
    ['get', 'list'],
    'get show read fetch retrieve view see display describe look lookup check inspect info details grab obtain load print',
  ],
  [['create'], 'create add new post insert register generate provision'],
  [['update'], 'update edit change modify patch set replace fix correct adjust alter bump tweak amend'],
  [['create', 'update'], 'put make'],
  [['delete'], 'delete remove destroy erase drop wipe discard forget trash scrap'],
];

/** Verbs that an API may have an action for, and that otherwise are done by one of the plain ones. */
const SPECIAL_VERBS: [Intent[], string][] = [
  [['list', 'get'], 'find search count locate hunt'],
  [['get', 'list'], 'download export compare'],
  [['create', 'update'], 'assign approve save store share restore'],
  [
    ['create'],
    'open send start publish write submit upload invite buy purchase order book trigger run launch schedule place give grant attach subscribe comment refund',
  ],
  [
    ['update'],
    'close reopen rename move mark archive unarchive enable disable pause resume mute lock unlock complete resolve scale resize turn stop end hang restart activate deactivate suspend protect increase decrease raise lower extend upgrade downgrade switch reset reschedule postpone finish',
  ],
  [
    ['delete', 'update'],
    'cancel revoke clear terminate kill release unsubscribe prune purge kick detach unlink unassign uninstall unpin unblock unfollow abort',
  ],
];

function byStem<T>(rows: [T, string][]): Map<string, T> {
  return new Map(rows.flatMap(([value, words]) => searchWords(words).map((stem): [string, T] => [stem, value])));
}

/** The words of requests that do not depend on the API, by their stems. */
export interface Vocabulary {
  plainVerbs: Map<string, Intent[]>;
  specialVerbs: Map<string, Intent[]>;
  synonyms: Map<string, string[]>;
  /** The first group of a pattern is the object within the phrase. */
  phrases: [RegExp, string][];
}

/** Stems the tables. */
export function loadVocabulary(): Vocabulary {
  const synonyms = new Map<string, string[]>();
  for (const [from, to] of [...SYNONYMS.map((group) => [group, group] as const), ...PLAINER_WORDS]) {
    for (const stem of searchWords(from)) synonyms.set(stem, [...(synonyms.get(stem) ?? []), ...searchWords(to)]);
  }
  const phrases = PHRASES.flatMap(([list, meaning]) =>
    list.split('|').map((phrase): [RegExp, string] => {
      const [verb, particle] = phrase.split(' *');
      const pattern = particle ? `${verb}((?: \\S+){0,3}?)${particle}` : `${verb}()`;
      return [new RegExp(`^${pattern}\\b`, 'i'), `${meaning}$1`];
    }),
  );
  return { plainVerbs: byStem(PLAIN_VERBS), specialVerbs: byStem(SPECIAL_VERBS), synonyms, phrases };
}
