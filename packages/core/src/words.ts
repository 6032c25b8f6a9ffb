/**
 * The words of a name in any script and any casing, in lower case. `petId`, `v1Pod` and `HTTPStatus` split, and `IDs`
 * does not.
 */
export function wordsOf(text: string): string[] {
  // Unicode's classes take longer to compile than most documents' names take to split.
  if (!/^[ -~]*$/.test(text)) return unicodeWords(text);
  const spaced = text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])(?![A-Z]s(?![a-z]))/g, ' ');
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

function unicodeWords(text: string): string[] {
  const humps = /(?<=[\p{Ll}\p{Nd}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!\p{Lu}s(?!\p{Ll}))/gu;
  // What an identifier cannot hold, and the underscores and middle dots that it can but that only join words.
  const separators = /[\P{ID_Continue}\p{Pc}\p{Po}\p{Cf}]+/u;
  return text
    .normalize('NFKC')
    .replace(humps, ' ')
    .toLowerCase()
    .split(separators)
    .filter((word) => word !== '');
}
