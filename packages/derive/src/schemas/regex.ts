/** The ASCII classes of POSIX (`[:alpha:]`) and Java (`\p{Alpha}`), as they stand inside brackets. */
const ASCII_CLASSES = new Map(
  Object.entries({
    alpha: 'A-Za-z',
    alnum: 'A-Za-z0-9',
    blank: ' \\t',
    cntrl: '\\x00-\\x1f\\x7f',
    digit: '0-9',
    graph: '!-~',
    lower: 'a-z',
    print: ' -~',
    punct: '!-\\/:-@\\[-`{-~',
    space: '\\s',
    upper: 'A-Z',
    word: '\\w',
    xdigit: '0-9A-Fa-f',
  }),
);

const ANCHORS = new Map(Object.entries({ '\\A': '^', '\\z': '$', '\\Z': '$', '(?P<': '(?<' }));

const ESCAPE = /\\(?:[pPx]\{[^}]{1,40}\}|p[A-Z]|0[0-7]{2}|u\{\w{1,6}\}|.)/.source;
const TOKEN = new RegExp(`\\[(?:\\[:\\w+:\\]|\\\\.|[^\\]\\\\])*\\]|${ESCAPE}|\\{\\d*,?\\d*\\}|\\(\\?P<|.`, 'gs');
const CLASS_TOKEN = new RegExp(`\\[:\\w+:\\]|${ESCAPE}|.`, 'gs');
const SET = /^(\\[dDsSwWpP]|\[:)/;

/** A JavaScript literal pasted with its slashes. With an anchor inside them, it could match nothing as written. */
const LITERAL = /^\/(\^.*|.*\$)\/([a-z]*)$/s;

/** Flags as other dialects set them for a whole pattern: `(?i)a`, or `^(?i)a`. */
const LEADING_FLAGS = /^(\^?)\(\?([a-z]+)\)(.*)$/s;

/** Where a letter is more than itself, or case reaches beyond ASCII: names, back references and code points. */
const HARD_TO_FOLD = /[^ -~]|\(\?<[^=!]|\\[1-9ckpPux]/;

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/**
 * The pattern in the syntax that the `u` flag demands, with the meaning that its author had in mind,
 * or undefined if that syntax cannot say it.
 */
export function toUnicodePattern(written: string): string | undefined {
  const [, bare = written, trailing = ''] = LITERAL.exec(written) ?? [];
  const [, anchor = '', leading = '', rest = bare] = LEADING_FLAGS.exec(bare) ?? [];
  const source = inUnicodeSyntax(anchor + rest);
  return source === undefined ? undefined : withFlags(source, leading + trailing);
}

function inUnicodeSyntax(source: string): string | undefined {
  // Java's intersection of classes would compile, with another meaning.
  if (source.includes('&&[')) return undefined;
  if (compiles(source)) return source;
  const rewritten = source.replace(TOKEN, rewriteToken);
  return compiles(rewritten) ? rewritten : undefined;
}

/** A schema's pattern has no flags, so their effect is written into it. */
function withFlags(source: string, flags: string): string | undefined {
  if (/[^gisu]/.test(flags) || (flags.includes('i') && HARD_TO_FOLD.test(source))) return undefined;
  const folded = flags.includes('i') ? source.replace(TOKEN, inEitherCase) : source;
  return flags.includes('s') ? folded.replace(TOKEN, (token) => (token === '.' ? '[\\s\\S]' : token)) : folded;
}

function inEitherCase(token: string): string {
  if (/^[a-z]$/i.test(token)) return `[${token.toLowerCase()}${token.toUpperCase()}]`;
  const [, negation, members] = /^\[(\^?)(.+)\]$/.exec(token) ?? [];
  if (members === undefined) return token;
  // The new letters go first, where a leading hyphen would make a range with them.
  const given = members.replace(/^[-^]/, '\\$&');
  const [exact, folded] = [new RegExp(`[${given}]`, 'u'), new RegExp(`[${given}]`, 'iu')];
  const added = ALPHABETS.map((alphabet) => {
    const missing = [...alphabet].filter((letter) => folded.test(letter) && !exact.test(letter)).join('');
    return missing === alphabet ? `${alphabet.at(0)}-${alphabet.at(-1)}` : missing;
  });
  return `[${negation}${added.join('')}${given}]`;
}

function compiles(source: string): boolean {
  try {
    new RegExp(source, 'u');
    return true;
  } catch {
    return false;
  }
}

function rewriteToken(token: string): string {
  if (token.length > 1 && token.startsWith('[')) return rewriteClass(token);
  if (/^\{,\d+\}$/.test(token)) return `{0${token.slice(1)}`;
  if (/^(\{,?\}|[{}\]])$/.test(token)) return token.replace(/[{}\]]/g, '\\$&');
  const ascii = asciiClass(token);
  return ascii ? `[${ascii}]` : (ANCHORS.get(token) ?? rewriteEscape(token));
}

function rewriteClass(brackets: string): string {
  const tokens = brackets.slice(1, -1).match(CLASS_TOKEN) ?? [];
  const members = tokens.map((token, index) => {
    // Beside a set, as in `[\w-.]`, a hyphen makes no range.
    const besideSet = SET.test(tokens[index - 1] ?? '') || SET.test(tokens[index + 1] ?? '');
    if (token === '\\-' || (token === '-' && besideSet)) return '\\-';
    return asciiClass(token) ?? rewriteEscape(token);
  });
  return `[${members.join('')}]`;
}

function asciiClass(token: string): string | undefined {
  const [, java, posix] = /^(?:\\p\{(\w+)\}|\[:(\w+):\])$/.exec(token) ?? [];
  return ASCII_CLASSES.get((java ?? posix ?? '').toLowerCase());
}

/** An unknown letter is left alone, and so fails to compile: other dialects give such escapes a meaning. */
function rewriteEscape(token: string): string {
  if (!token.startsWith('\\') || token.length === 1) return token;
  if (/^\\0\d/.test(token)) return `\\u{${Number.parseInt(token.slice(1), 8).toString(16)}}`;
  if (token.startsWith('\\x{')) return `\\u${token.slice(2)}`;
  if (/^\\p[A-Z]$/.test(token)) return `\\p{${token.slice(2)}}`;
  if (/^\\[pP]\{/.test(token)) return rewriteProperty(token);
  return /^\\[A-Za-z0-9^$\\.*+?()[\]{}|/]/.test(token) ? token : token.slice(1);
}

/** Java writes `\p{IsLetter}` and `\p{Han}` for `\p{Letter}` and `\p{Script=Han}`. */
function rewriteProperty(token: string): string {
  const name = token.slice(3, -1).replace(/^Is/, '');
  const spellings = [name, `Script=${name}`].map((spelling) => `${token.slice(0, 3)}${spelling}}`);
  return spellings.find(compiles) ?? token;
}
