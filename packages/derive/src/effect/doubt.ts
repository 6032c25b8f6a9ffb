import { wordsOf } from '@oas/core';
import { ownName } from '@oas/model';
import { canBeVerb, isChanging, isIn, isPlural, judgePhrase, type Sign, stemsOf } from './phrase.ts';
import { ARTICLES, LOOKING_VERBS, PREAMBLE, REPORT_NOUNS, TWO_WAY_VERBS } from './vocabulary.ts';

/** What is written of an operation. */
export interface Wording {
  path: string;
  operationId?: string;
  summary?: string;
  description?: string;
}

/** A sentence shows its verb within so many characters. */
const OPENING_LENGTH = 120;

/**
 * Whether there is reason to think that a GET changes something. The first plain sign decides. The summary speaks
 * first, since a person wrote it, then the name, the description and the path.
 */
export function mayWrite({ path, operationId = '', summary = '', description = '' }: Wording): boolean {
  const said = judgeText(summary);
  if (said === 'writes') return true;
  const named = judgeId(operationId, path);
  // A summary may tell only of the reply: "Returns the new key" at `/keys/rotate`, named `rotateKey`.
  if (named === 'writes') return said !== 'reads' || judgePath(path) === 'writes';
  if (said === 'reads' || named === 'reads') return false;

  const described = judgeText(description);
  if (described === 'writes') return true;
  if (described === 'reads' && !summary) return false;
  const routed = judgePath(path);
  if (routed === 'reads' || routed === 'writes') return routed === 'writes';

  // Nothing is plain, so the hints are counted. A name and a path repeat each other, and count once.
  const text = summary ? said : described;
  const hintsOfWrite = [text === 'maybe', named === 'maybe' || routed === 'maybe'];
  // "Update groups" is the name of a thing in `getUpdateGroups`, and an order in `getGroups`.
  const namesThing =
    named === 'thing' && (said !== 'maybe' || wordsOf(operationId).includes(wordsOf(summary)[0] ?? ''));
  const hintsOfRead = [text === 'thing', namesThing, described === 'reads'];
  return hintsOfWrite.filter(Boolean).length > hintsOfRead.filter(Boolean).length;
}

/** Judges the first sentence of a text, without markup, a tag such as `[beta]`, or the `GET` before a path. */
function judgeText(text: string): Sign {
  const plain = text.slice(0, OPENING_LENGTH).replace(/<[^<>]*>|^\s*(?:\[[^\]]*\]|\([^)]*\)|get\s+\/\S*)/gi, ' ');
  const [sentence = ''] = plain.trim().split(/\.\s|\n/, 1);
  // A label may stand before the verb: "Webhooks - Send a test".
  return judgeSentence(sentence) ?? judgeSentence(/(?::| -) (.*)/.exec(sentence)?.[1] ?? '');
}

function judgeSentence(sentence: string): Sign {
  if (sentence === '') return undefined;
  const words = wordsOf(sentence);
  if (hasSecondCommand(words)) return 'writes';
  const start = words.findIndex((word) => !PREAMBLE.has(word) && !/[^p]ly$/.test(word));
  if (start === 1 && /^(an|the)$/.test(words[0] ?? '')) return 'thing';
  const sign = start > 0 ? judgePhrase(words.slice(start)) : undefined;
  if (start > 1 || (sign !== undefined && sign !== 'thing')) return sign;
  // One word of preamble may be the verb itself, as in "Call a number". Two words may be a name: "Password reset".
  return judgePhrase(words) ?? (words.length === 2 ? judgeName(words) : undefined);
}

/** "Get or create a user", "Gets the next message and deletes it". */
const hasSecondCommand = (words: string[]): boolean =>
  words.some(
    (word, index) =>
      /^(and|or|then)$/.test(words[index - 1] ?? '') &&
      (index === 2 || ARTICLES.has(words[index + 1] ?? '')) &&
      (stemsOf(word).some(isChanging) || isIn(TWO_WAY_VERBS, word)),
  );

/** `appendText`, `Jobs_Stop` and `jobs.stop`. */
function judgeId(operationId: string, path: string): Sign {
  const id = operationId.replace(/UsingGET(_\d+)?$/, '');
  // With no object, `run` names a run of a job, or any operation at all.
  if (/^run$/i.test(id)) return undefined;
  const [first = '', ...rest] = wordsOf(id);
  // Generators put the method first or last, so there it is only a hint.
  if (first === 'get') return judgeName(rest) === 'reads' ? 'reads' : 'thing';
  if (id.endsWith('_get')) return judgeName([first, ...rest.slice(0, -1)]) === 'reads' ? 'reads' : 'thing';

  const name = wordsOf(ownName(id));
  if (/^(can|has|is)$/.test(name[0] ?? '')) return 'reads';
  const sign = judgeName(name);
  if (sign !== 'writes' && LOOKING_VERBS.has(first)) return 'reads';
  return sign ?? (actsOnResource(name, path) ? 'maybe' : undefined);
}

/** `defrostFreezer` at `/freezers/{id}/defrost` has the shape of a command, whatever its verb. */
function actsOnResource([verb = '', ...object]: string[], path: string): boolean {
  const [, resource = '', last] = /\/([^/]+)\/\{[^{}]*\}\/(\w+)$/.exec(path) ?? [];
  if (last !== verb || isPlural(verb) || !canBeVerb(verb)) return false;
  return stemsOf(wordsOf(resource).join('')).includes(object.join(''));
}

/** `/jobs/{id}/stop`, `/jobs/{id}:thaw`, `/sendsms`, `/delete/user/{id}` and `/api?action=reboot`. */
function judgePath(path: string): Sign {
  const segments = path
    .replace(/\{[^{}]*\}|\([^()]*\)|\.(json|xml|php|aspx?|cgi|do)\b/g, '')
    .split(/[/.:?#&=]/)
    .filter((segment) => /\w/.test(segment));
  const last = segments.pop() ?? '';
  const name = wordsOf(last);
  const sign = judgeName(name);
  // `/update-channels` is a collection, where `/updateChannels` is a command.
  if (sign !== 'reads' && /[-_]/.test(last) && isPlural(last)) return sign === 'writes' ? 'maybe' : undefined;
  if (sign !== undefined || REPORT_NOUNS.has(name.at(-1) ?? '')) return sign;
  const isCustomMethod = path.endsWith(`}:${last}`) && !isPlural(last) && judgePhrase(name) !== 'reads';
  return isCustomMethod || segments.slice(-2).some(isChanging) ? 'maybe' : undefined;
}

/** The verb of a name may stand anywhere: `appendText`, `userSetPassword`, `cache_flush`. */
function judgeName(words: string[]): Sign {
  const last = words.at(-1) ?? '';
  const sign = isPlural(words[0] ?? '') ? undefined : judgePhrase(words);
  if (sign === 'writes') return sign;
  if (words.some((word) => LOOKING_VERBS.has(word))) return 'reads';
  if (sign === 'maybe' || sign === 'thing' || REPORT_NOUNS.has(last)) return sign;
  return words.some(isChanging) || /^(login|logon|signin|on|off)$/.test(last) ? 'maybe' : sign;
}
