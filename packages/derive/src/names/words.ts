// What an identifier cannot hold, and the underscores and middle dots that it can but that only join words.
const SEPARATORS = /[\P{ID_Continue}\p{Pc}\p{Po}\p{Cf}]+/u;

/** `petId`, `v1Pod` and `HTTPStatus` split; `IDs` does not. */
const humps = (small: string, capital: string, digit: string): RegExp =>
  new RegExp(
    `(?<=${small}|${digit})(?=${capital})|(?<=${capital})(?=${capital}${small})(?!${capital}s(?!${small}))`,
    'gu',
  );

const HUMPS = humps('\\p{Ll}', '\\p{Lu}', '\\p{Nd}');
const ASCII_HUMPS = humps('[a-z]', '[A-Z]', '\\d');

/** The words of a name in any script and any casing, in lower case. */
export function wordsOf(text: string): string[] {
  // Unicode's classes take longer to compile than most documents' names take to split.
  if (/^[ -~]*$/.test(text))
    return (
      text
        .replace(ASCII_HUMPS, ' ')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? []
    );
  return text
    .normalize('NFKC')
    .replace(HUMPS, ' ')
    .toLowerCase()
    .split(SEPARATORS)
    .filter((word) => word !== '');
}

/** The words that can be spelt in ASCII once their accents are off. */
export function asciiWords(text: string): string[] {
  return withoutAccents(wordsOf(text).join(' ')).match(/[a-z0-9]+/g) ?? [];
}

/** `café` gives `cafe`. */
export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** `get_pet` gives `getPet`. */
export const camelCase = (snake: string): string => snake.replace(/_(.)/gu, (_, first: string) => first.toUpperCase());
