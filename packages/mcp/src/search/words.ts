import { stemmer } from 'stemmer';

/** Words that say nothing of which action is meant. */
const FILLER = new Set(
  `a an the of for to in on at by from with and or as is are was were be been it its this that these those there their
  i we you our your please want need can could would should do does did has have how what when where into
  some any across about up out specified specific given existing particular s t
  much many whether if so just now right no not longer own us them him her his they`.split(/\s+/),
);

/** Forms that no rule of suffixes leads back from. */
const IRREGULAR = {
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
};

const stems = new Map(Object.entries(IRREGULAR).map(([form, word]) => [form, stemmer(word)]));

/** Stemming is most of the cost of an index, and words repeat. Only so many are kept, since queries are a stranger's. */
function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = stemmer(word);
    if (stems.size < 50_000) stems.set(word, stem);
  }
  return stem;
}

/** The stems of the words in prose, a path or an identifier of any case. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll}|\d)(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4').toLowerCase();
  // Chinese and Japanese have no spaces, so each character counts as a word.
  const words =
    spaced.match(
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu,
    ) ?? [];
  return words.filter((word) => !FILLER.has(word)).map(stemOf);
}
