/** Which words a shell takes as they are, and how it spells a quote inside quotes. */
const SHELLS = {
  posix: { plain: /^[\p{L}\p{N}_@%+=:,./-]+$/u, quotes: /'/g, escaped: `'\\''` },
  // PowerShell takes typographic quotes for quotes too.
  powerShell: { plain: /^[\p{L}\p{N}_%+=:./\\-]+$/u, quotes: /['\u2018-\u201b]/g, escaped: '$&$&' },
};

/** A command line to paste, with each word quoted if the shell would read anything into it. */
export function commandLine(...words: string[]): string {
  const { plain, quotes, escaped } = process.platform === 'win32' ? SHELLS.powerShell : SHELLS.posix;
  return words.map((word) => (plain.test(word) ? word : `'${word.replace(quotes, escaped)}'`)).join(' ');
}

/** A command line that runs oas the way it is being run now. */
export function oasCommand(...words: string[]): string {
  const launcher = process.env.npm_lifecycle_event === 'oas' ? ['npm', 'run', '-s', 'oas', '--'] : ['oas'];
  return commandLine(...launcher, ...words);
}
