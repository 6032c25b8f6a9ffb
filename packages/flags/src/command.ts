import { Command, type Option } from 'commander';

/** A program that throws where commander would exit, so that {@link failureOf} sets every exit code. */
export const createCommand = (name: string): Command =>
  new Command(name).exitOverride().showHelpAfterError('  --help shows the usage');

/** Puts options under a heading of `--help`. */
export const under = (heading: string, options: Option[]): Option[] =>
  options.map((option) => option.helpGroup(heading));

/** The last part of a `--help`. */
export function examplesText(examples: string[]): string {
  return [examples.length === 1 ? '\nExample:' : '\nExamples:', ...examples.map((line) => `  $ ${line}`)].join('\n');
}
