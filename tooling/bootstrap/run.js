// Runs the command line in the arguments, after installing the dependencies if need be.
import { install, run } from './workspace.js';

install();
run(process.argv.slice(2).join(' '));
