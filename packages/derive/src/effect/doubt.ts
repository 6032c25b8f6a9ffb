import { wordsOf } from '../names/words.ts';
import {
  ARTICLES,
  CHANGING_VERBS,
  CONSEQUENCES,
  LOOKING_VERBS,
  MOSTLY_NOUNS,
  OPEN_VERBS,
  PREAMBLE,
  PREPOSITIONS,
  REPORT_NOUNS,
  TWO_WAY_VERBS,
} from './vocabulary.ts';

/** What is written of an operation. */
export interface Wording {
  path: string;
  operationId?: string;
  summary?: string;
  description?: string;
}

/** `weak` is a word that may be a noun, and is overruled by a name that reads. */
type Sign = 'looks' | 'weak' | 'strong' | undefined;

/** A sentence shows its verb within so many characters. */
const OPENING_LENGTH = 120;

/** A command that is written as one word, such as `sendsms`, but not `sender`, `address` or `settings`. */
const RUN_TOGETHER =
  /^(?:(?:send|delete|remove|create|update|cancel|reset|revoke|enable|disable)(?!s$|e?d|e?r(?:s|id)?$|l?ing|l?able|l?at|led|grid)|(?:add|set|drop|stop|start|save|edit)(?=user|hook|webhook|item|contact|member|device|pass|stat|value|group|file|job|scan))[a-z]{2,}$/;

/**
 * Whether there is reason to think that a GET changes something. The summary speaks first, since a person wrote it,
 * while a name often starts with `get` only because a generator put the method there.
 */
export function mayWrite({ path, operationId = '', summary, description = '' }: Wording): boolean {
  const name = wordsOf(operationId.replace(/UsingGET(_\d+)?$/, ''));
  const [verb = ''] = name;
  const nameLooks =
    /^(can|has|is)$/.test(verb) ||
    (!CHANGING_VERBS.has(verb) && name.some((word) => word !== 'get' && LOOKING_VERBS.has(word)));

  const said = judgeText(summary, nameLooks ? '' : description);
  if (said === 'looks') return false;
  if (said === 'strong') return true;
  if (nameLooks) return false;
  const route = judgePath(path);
  if (route === 'strong') return true;
  if (route === 'looks') return false;
  // "Update groups" is the name of a thing in `getUpdateGroups`, and an order in `getGroups`.
  const [opening = ''] = wordsOf(openingOf(summary || description));
  if (name.includes('get')) return said === 'weak' && (route === 'weak' || !name.includes(opening));
  // In `StopPoint_Arrivals`, what the path ends in is the name of a group of operations.
  const group = /^(\p{Lu}\p{Ll}+\p{Lu}\p{L}*)_/u.exec(operationId)?.[1];
  const endsInGroup = group !== undefined && path.replace(/\/\{[^{}]*\}$/, '').endsWith(`/${group}`);
  return (said ?? (endsInGroup ? undefined : route) ?? judgeId(operationId)) !== undefined;
}

function judgeText(summary: string | undefined, description: string): Sign {
  if (!summary) return judgeSentence(openingOf(description));
  const title = openingOf(summary);
  // A label may stand before the sentence: "Webhooks - Send a test".
  const said = judgeSentence(title) ?? judgeSentence(title.replace(/^.*?(?::| -) /, ''));
  // Below a summary, a description often speaks of the whole resource.
  return said ?? (judgeClause(wordsOf(openingOf(description))) === 'strong' ? 'strong' : undefined);
}

/** The first sentence, without markup, a tag such as `[beta]`, or the `GET` before a path. */
function openingOf(text: string): string {
  const opening = text.slice(0, OPENING_LENGTH).replace(/<[^<>]*>|^\s*(?:\[[^\]]*\]|\([^)]*\)|get\s+\/\S*)/gi, ' ');
  return opening.trim().split(/\.\s|\n/, 1)[0] ?? '';
}

/** A second verb counts too: "Get or create a user", "Gets the next message and deletes it". */
function judgeSentence(sentence: string): Sign {
  const words = wordsOf(sentence);
  const isSecondVerb = (word: string, index: number): boolean =>
    /^(and|or|then)$/.test(words[index - 1] ?? '') &&
    isIn(CHANGING_VERBS, word) &&
    (index === 2 || ARTICLES.has(words[index + 1] ?? '') || words[index + 1] === 'it');
  return words.some(isSecondVerb) ? 'strong' : judgeClause(words);
}

/** "Sends a text" and "Remove all personal data", but not "Updates since a date". */
function judgeClause(all: string[]): Sign {
  const start = isIn(OPEN_VERBS, all[0]) ? 0 : all.findIndex((word) => !PREAMBLE.has(word));
  if (all[start - 1] === 'the' && !all[start]?.endsWith('s')) return undefined;
  const words = all.slice(start);
  const [first = '', second = ''] = words;
  if (isIn(LOOKING_VERBS, first)) return 'looks';
  if (/^(log|sign)s?$/.test(first) && /^(in|out|on|off|up)$/.test(second)) return 'strong';
  if (/^(send|submit|start|execute|run|initiate|perform)s?$/.test(first) && words.slice(1, 6).some(isSearch))
    return 'looks';
  if (isIn(OPEN_VERBS, first) && endsInConsequence(words)) return 'strong';
  if (isIn(CHANGING_VERBS, first)) return endsInReport(words) && words.length === 2 ? 'weak' : 'strong';
  if (!isIn(TWO_WAY_VERBS, first)) return undefined;
  if (ARTICLES.has(second)) return 'strong';
  const hasObject = second !== '' && !PREPOSITIONS.has(second);
  if (hasObject && /^(clear|edit|replace|save|set|update)s?$/.test(first)) return 'weak';
  if (second === 'of' || endsInReport(words)) return undefined;
  const hasRecipient = hasObject && /^\w+ \w+ to (an?|the) /.test(words.join(' '));
  const isVerb = isCommand(first) || (hasObject && isCommand(first.replace(/s$/, '')));
  return isVerb || hasRecipient || endsInConsequence(words) ? 'weak' : undefined;
}

/** `/jobs/{id}/stop`, `/sendsms`, `/delete/user/{id}` and `/api?action=reboot`. */
function judgePath(path: string): Sign {
  const segments = path
    .replace(/\{[^{}]*\}|\([^()]*\)|\.(json|xml|php|aspx?|cgi|do)\b/g, '')
    .split(/[/.:?#&=]/)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  const last = segments.at(-1) ?? [];
  if (!CHANGING_VERBS.has(last[0] ?? '') && last.some((word) => LOOKING_VERBS.has(word))) return 'looks';
  const hasCommand = segments.slice(-3, -1).some(([word = '', more]) => !more && CHANGING_VERBS.has(word));
  return judgeName(last) ?? (hasCommand && !isReport(last) ? 'weak' : undefined);
}

/** `appendText`, `Jobs_Stop` and `userLogin`. */
function judgeId(operationId: string): Sign {
  const own = operationId.replace(/UsingGET(_\d+)?$/, '').split(/[/.:]|_(?=\p{Lu})/u);
  const name = wordsOf(own.at(-1) ?? '');
  // With no object, this names a run of a job, or any operation at all.
  if (operationId.toLowerCase() === 'run') return undefined;
  const hasVerb = isCommand(name[0]) || name.some((word) => CHANGING_VERBS.has(word));
  return judgeName(name) ?? (hasVerb && !endsInReport(name) ? 'weak' : undefined);
}

function judgeName(words: string[]): Sign {
  const [first = ''] = words;
  const last = words.at(-1) ?? '';
  if (first === 'add' && /^(on|in)s?$/.test(last)) return undefined;
  if (CHANGING_VERBS.has(first) || RUN_TOGETHER.test(first)) return isThing(words) ? 'weak' : 'strong';
  if (OPEN_VERBS.has(first) && endsInConsequence(words)) return 'weak';
  if (CHANGING_VERBS.has(last) || /^log(in|on)$/.test(last)) return 'weak';
  return isCommand(first) && (first === 'set' || !isThing(words)) ? 'weak' : undefined;
}

/** Whether a word is one of these verbs, as an order or in the third person. */
const isIn = (verbs: ReadonlySet<string>, word = ''): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) => verbs.has(form));

/** The object of a verb ends where a preposition starts. */
function objectOf(words: string[]): string[] {
  const end = words.findIndex((word) => PREPOSITIONS.has(word));
  return end < 0 ? words : words.slice(0, end);
}

const isCommand = (word = ''): boolean => TWO_WAY_VERBS.has(word) && !MOSTLY_NOUNS.has(word);
const isSearch = (word: string): boolean => word === 'search' || word === 'query';
const endsInConsequence = (words: string[]): boolean => CONSEQUENCES.has(objectOf(words).slice(1).at(-1) ?? '');
const endsInReport = (words: string[]): boolean => isReport(objectOf(words));
const isReport = (words: string[]): boolean => REPORT_NOUNS.has(words.at(-1) ?? '');

/** `upload-status` and `update-channels` name things, where `updateChannel` is a command. */
const isThing = (words: string[]): boolean => words.length > 1 && (isReport(words) || /s$/.test(words.at(-1) ?? ''));
