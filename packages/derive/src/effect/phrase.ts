import {
  ARTICLES,
  CHANGING_VERBS,
  COMPUTING_VERBS,
  CONSEQUENCES,
  LINKING_WORDS,
  LOOKING_VERBS,
  MOSTLY_NOUNS,
  OPEN_VERBS,
  REPORT_NOUNS,
  TWO_WAY_VERBS,
} from './vocabulary.ts';

/**
 * What some words say of an operation. `reads` and `writes` are plain, and the other two are hints. `thing` is a noun,
 * as in "A single post". `maybe` can be a noun or a verb of change, as in "Refund order".
 */
export type Sign = 'reads' | 'thing' | 'maybe' | 'writes' | undefined;

/** Turns of phrase that their first word would misjudge. */
const IDIOMS: [RegExp, Sign][] = [
  [/^(log|opt|power|sign)s? (in|on)\b|^checks? (in|out)\b/, 'writes'],
  [/^(execute|initiate|invoke|run|send|start|submit)s? (\w+ ){0,3}(lookup|query|search)\b/, 'reads'],
  [/^runs? (\w+ ){0,5}(analysis|report)\b/, 'reads'],
  [/^(tests?|verif(y|ies)) (if|that|whether)\b/, 'reads'],
  [/^generates? (an? )?(fake|random)\b/, 'reads'],
  [/^resolves? (\w+ ){0,3}(address|domain|host|hostname|name|partition|url)\b/, 'reads'],
  // OData's functions, unlike its actions, have no side effects.
  [/^invoke function \w/, 'reads'],
  // "Retrieve" however it is spelt, and its like in Portuguese, whose "a" is an article too.
  [/^(retr?[ei]+v|(busca|consulta|lista|obt[eé]m|recupera|retorna) )/, 'reads'],
  // "A single post", "Stops near a point", "Accounts the user has muted", "Add-ons".
  [/^(an?|the) |^\w+ (near|of|per|since)\b|^\w+s (a|the) \w+ (can|has|is)\b|^add (in|on)s?$/, 'thing'],
];

/** A command that is written as one word, such as `sendsms`, but not `sender`, `address` or `settings`. */
const RUN_TOGETHER =
  /^(?:(?:send|delete|remove|create|update|cancel|reset|revoke|enable|disable)(?!s$|e?d|e?r(?:s|id)?$|l?ing|l?able|l?at|led|grid)|(?:add|set|drop|stop|start|save|edit)(?=user|hook|webhook|item|contact|member|device|pass|stat|value|group|file|job|scan))[a-z]{2,}$/;

/**
 * Judges words that may be a command, with its verb first. The verbs that look or compute are known. Any other word
 * writes if it stands where a verb does, as in "Void an invoice", or is known as a verb of change.
 */
export function judgePhrase(words: string[]): Sign {
  const phrase = words.join(' ');
  const idiom = IDIOMS.find(([pattern]) => pattern.test(phrase));
  if (idiom) return idiom[1];

  const [verb = '', next = ''] = words;
  if (isIn(LOOKING_VERBS, verb) || isIn(COMPUTING_VERBS, verb)) return 'reads';
  const object = objectOf(words);
  if (isIn(OPEN_VERBS, verb)) {
    if (CONSEQUENCES.has(object)) return 'writes';
    return isCommand(words) && !REPORT_NOUNS.has(object) && !isPlural(object) ? 'maybe' : undefined;
  }
  if (isCommand(words)) return 'writes';

  // "Mutes" is a list, and so is "Updates from a user".
  if (stemsOf(verb).some(isChanging)) return isPlural(verb) && next === '' ? undefined : 'writes';
  if (isPlural(verb) && (next === '' || (next !== 'to' && LINKING_WORDS.has(next)))) return undefined;
  if (isIn(MOSTLY_NOUNS, verb)) return CONSEQUENCES.has(object) ? 'maybe' : undefined;
  if (!isIn(TWO_WAY_VERBS, verb) && !/.{4}(ize|ify)s?$/.test(verb)) return undefined;
  // "Import status" is looked at, where "Update status" is as likely a command.
  const isReport = REPORT_NOUNS.has(object) && (!/^(change|update)/.test(verb) || /^(history|logs?)$/.test(object));
  return isReport || /^(by|for)$/.test(next) ? 'thing' : 'maybe';
}

/** Whether words have the shape of a command, whatever their verb: "Open the door", "Opt out". */
function isCommand([verb = '', next = '', noun]: string[]): boolean {
  return canBeVerb(verb) && (/^(down|off|out|up)$/.test(next) || (ARTICLES.has(next) && noun !== undefined));
}

/** The noun that the verb acts on: `key` in "Generate a new API key for a user". */
function objectOf([, ...words]: string[]): string {
  const end = words.findIndex((word, index) => index > 0 && LINKING_WORDS.has(word));
  return words.at(end < 0 ? -1 : end - 1) ?? '';
}

/** Whether a word can open a command, which "given", "deleted", "previous" and "v2" cannot. */
export const canBeVerb = (word: string): boolean =>
  !LINKING_WORDS.has(word) && !/^.?$|\d|([^e]ed|[aeiouy].*ing|ous)$/.test(word);

/** Whether a word is a verb of change and little else. `un`, `re` and `de` make one of any: `unpin`, `redeploy`. */
export function isChanging(word: string): boolean {
  if (CHANGING_VERBS.has(word) || RUN_TOGETHER.test(word)) return true;
  const root = /^(?!design|remark|return)(?:un|re|de)(.+)/.exec(word)?.[1];
  return (
    root !== undefined && [CHANGING_VERBS, TWO_WAY_VERBS, OPEN_VERBS, MOSTLY_NOUNS].some((verbs) => verbs.has(root))
  );
}

/** Whether a word ends as a plural does, or a verb in the third person. */
export const isPlural = (word: string): boolean => word.endsWith('s') && !/(ss|us|sms)$/.test(word);

/** A word, and what it may be without the ending of a plural or of the third person. */
export const stemsOf = (word: string): string[] =>
  isPlural(word) ? [word, word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')] : [word];

/** Whether a word is one of these verbs, as an order or in the third person. */
export const isIn = (verbs: ReadonlySet<string>, word: string): boolean =>
  stemsOf(word).some((stem) => verbs.has(stem));
