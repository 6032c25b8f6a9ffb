/** A command line to paste, with each word quoted if a shell would read anything into it. */
export function commandLine(...words: string[]): string {
  return words
    .map((word) => (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

/** A command line that runs oas the way it is being run now. */
export function oasCommand(...words: string[]): string {
  const launcher = process.env.npm_lifecycle_event === 'oas' ? ['npm', 'run', '-s', 'oas', '--'] : ['oas'];
  return commandLine(...launcher, ...words);
}
