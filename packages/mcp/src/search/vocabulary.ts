import { wordsOf } from './words.ts';

/** What an action does to its resource. */
export type Intent = 'list' | 'get' | 'create' | 'update' | 'delete';

/** Verbs that say only that, so that any API may use another for it. */
const PLAIN_VERBS: [Intent[], string][] = [
  [['list', 'get'], 'list enumerate browse'],
  [['get', 'list'], 'get show read fetch retrieve view see display describe look lookup check inspect info details'],
  [['create'], 'create add new make post insert register generate'],
  [['update'], 'update edit change modify patch set replace put'],
  [['delete'], 'delete remove destroy erase drop'],
];

/** Verbs that an API may have an action for, and that otherwise are done by one of the plain ones. */
const SPECIAL_VERBS: [Intent[], string][] = [
  [['list', 'get'], 'find search which'],
  [['get', 'list'], 'download export who'],
  [['create', 'update'], 'assign approve'],
  [
    ['create'],
    'open send start publish write submit upload invite buy purchase order book trigger run launch schedule place give grant attach subscribe comment',
  ],
  [
    ['update'],
    'close reopen rename move mark archive unarchive enable disable pause resume mute lock unlock complete resolve scale resize turn stop end hang restart activate deactivate suspend protect',
  ],
  [['delete', 'update'], 'cancel revoke clear terminate kill release unsubscribe'],
];

/** Words that people and APIs use for one another, in any domain. */
const SYNONYMS = [
  'repo repository',
  'org organization organisation',
  'pr pull',
  'config configuration settings preferences',
  'user member person people someone everyone who account profile',
  'channel conversation room chat',
  'message sms text dm',
  'email mail',
  'issue ticket bug',
  'assign assignee',
  'approve review',
  'comment reply note',
  'webhook hook',
  'branch ref reference',
  'file content document attachment',
  'folder directory',
  'image photo picture avatar',
  'label tag',
  'task todo',
  'song track music',
  'payment charge',
  'money funds balance',
  'invoice bill',
  'discount coupon',
  'customer client',
  'workspace team',
  'ci workflow pipeline build',
  'permission access role collaborator',
  'key token secret credential',
  'event meeting appointment',
  'server instance machine vm',
  'db database',
  'app application',
  'env environment',
  'stats statistics metrics usage',
  'history log',
  'next upcoming',
  'latest last recent newest',
  'status state',
  'find search lookup query',
  'send post',
  'copy duplicate clone',
  'diff compare',
  'run execute exec trigger dispatch command',
  'cancel stop abort terminate end',
  'start begin open',
  'ask request',
  'remove kick',
  'buy purchase',
  'download export',
  'my me mine am authenticated current self',
];

function byStem<T>(rows: [T, string][]): Map<string, T> {
  return new Map(rows.flatMap(([value, words]) => wordsOf(words).map((stem): [string, T] => [stem, value])));
}

/** The words of requests that do not depend on the API, by their stems. */
export interface Vocabulary {
  plainVerbs: Map<string, Intent[]>;
  specialVerbs: Map<string, Intent[]>;
  synonyms: Map<string, string[]>;
}

/** Stems the tables above. */
export function loadVocabulary(): Vocabulary {
  const synonyms = new Map<string, string[]>();
  for (const group of SYNONYMS.map(wordsOf)) {
    for (const stem of group) synonyms.set(stem, [...(synonyms.get(stem) ?? []), ...group]);
  }
  return { plainVerbs: byStem(PLAIN_VERBS), specialVerbs: byStem(SPECIAL_VERBS), synonyms };
}
