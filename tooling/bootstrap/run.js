// Runs the command line in the arguments, after installing and generating what is missing.
import { install, run } from './workspace.js';

/** @type {(word: string) => string} */
const quote = (word) => (process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`);

install();
const [command, ...args] = process.argv.slice(2);
run([command, ...args.map(quote)].join(' '));
