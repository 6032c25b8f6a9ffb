import { stemmer } from 'stemmer';

/** Words that say nothing of which action is meant. */
const FILLER = new Set(
  `a an the of for to in on at by from with and or as is are was were be been it its this that these those there their
  i we you our your please want need can could would should do does did has have how what when where into
  some any across about up out specified specific given existing particular s t
  much many whether if so just now right no not longer own us them him her his they`.split(/\s+/),
);

/** Forms that no rule of suffixes leads back from. */
const IRREGULAR = new Map(
  Object.entries({
    paid: 'pay',
    sent: 'send',
    bought: 'buy',
    sold: 'sell',
    made: 'make',
    wrote: 'write',
    written: 'write',
    ran: 'run',
    built: 'build',
    said: 'say',
    children: 'child',
  }),
);

/** Chinese and Japanese have no spaces, so each character counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;
const CASE_CHANGE = /(\p{Ll}|\d)(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu;

/** Splitting and stemming are most of the cost of an index, and texts repeat. Bounded, since queries are a stranger's. */
const remembered = new Map<string, readonly string[]>();
const MAX_REMEMBERED = 50_000;
const MAX_REMEMBERED_LENGTH = 100;

/** The stems of the words in prose, a path or an identifier of any case. */
export function searchWords(text: string): readonly string[] {
  const known = remembered.get(text);
  if (known) return known;
  const words: string[] = [];
  for (const token of text.split(/[\s/_]+/)) {
    for (const stem of token === text ? stemsOf(token) : searchWords(token)) words.push(stem);
  }
  if (remembered.size < MAX_REMEMBERED && text.length <= MAX_REMEMBERED_LENGTH) remembered.set(text, words);
  return words;
}

function stemsOf(token: string): string[] {
  const words = token.replace(CASE_CHANGE, '$1$3 $2$4').toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => stemmer(IRREGULAR.get(word) ?? word));
}
