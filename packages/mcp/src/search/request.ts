import type { Intent, Vocabulary } from './vocabulary.ts';
import { searchWords } from './words.ts';

/** What a word does in a request. The setting says where: "issue" in "add a comment to an issue". */
export type Part = 'object' | 'setting' | 'specialVerb' | 'plainVerb' | 'pronoun';

/** A request, as far as its grammar can be read without a dictionary. */
export interface Request {
  /** Each stem once, with its part in the sentence. */
  words: { stem: string; part: Part }[];
  /** What it asks for, the likeliest first. Empty when it does not say. */
  intents: Intent[];
}

const MAX_WORDS = 32;

const COURTESY =
  /^(?:(?:please|how (?:do|can) (?:i|we)|how to|(?:can|could) you|(?:i|we)(?: want| need|'d like| would like) to|help me) )+/i;
const QUESTION = /^(what|which|who|whose|when|where|why|how|is|are|was|were|did|does|do|has|have|any)\b/i;

/** Only a verb stands before one of these, as in "file a bug". */
const ORDER = /^\S+ (a|an|the|this|that|these|my|our|me|someone|somebody)\b/i;

/** What follows one of these says where, not what: "a comment on an issue" is about comments. */
const PREPOSITION = / (?:of|in|into|for|on|from|by|to|with|at) /i;

/** A plural, or what follows an article, is a noun, though "orders" and "the launch" have the stems of verbs. */
const NOUN = /\b(?:an?|the) \w+|\b\w+[^\Wsu]s\b/gi;

const PRONOUNS = new Set(searchWords('my me mine someone somebody everyone everybody anyone who'));

/** Reads a request in English. In another language every word counts the same. */
export function readRequest(query: string, { plainVerbs, specialVerbs, phrases }: Vocabulary): Request {
  const bare = query.replace(/\s+/g, ' ').replace(COURTESY, '');
  const phrase = phrases.find(([pattern]) => pattern.test(bare));
  const text = phrase ? bare.replace(...phrase) : bare;
  const [head = ''] = text.split(PREPOSITION, 1);
  const stems = [...new Set(searchWords(text))].slice(0, MAX_WORDS);

  const isQuestion = QUESTION.test(text);
  const candidates = isQuestion ? [] : searchWords(text.replace(NOUN, ''));
  const verb = ORDER.test(text)
    ? candidates[0]
    : candidates.find((word) => plainVerbs.has(word) || specialVerbs.has(word));

  function intents(): Intent[] {
    const isPlural = /\b(all|every|who)\b|[^su']s$|^(what|which|how many) \w+[^su]s\b/i.test(head.replace(/\W+$/, ''));
    const reading: Intent[] = isPlural ? ['list', 'get'] : ['get', 'list'];
    if (verb === undefined) return isQuestion || isPlural ? reading : [];
    // The verbs for reading are few and known, so any other writes.
    const ofVerb = plainVerbs.get(verb) ?? specialVerbs.get(verb) ?? ['create', 'update'];
    return isPlural && ofVerb.includes('get') ? reading : ofVerb;
  }

  const nouns = new Set(searchWords(text.match(NOUN)?.join(' ') ?? ''));
  const inHead = new Set(searchWords(head));
  function partOf(stem: string): Part {
    // Away from the verb's place, as in "did the checks pass", such a word is a noun.
    if (plainVerbs.has(stem) && (stem === verb || !nouns.has(stem))) return 'plainVerb';
    if (PRONOUNS.has(stem)) return 'pronoun';
    if (stem === verb && specialVerbs.has(stem)) return 'specialVerb';
    return inHead.has(stem) ? 'object' : 'setting';
  }
  return { words: stems.map((stem) => ({ stem, part: partOf(stem) })), intents: intents() };
}
