export { parseJson } from './parse.ts';
export { stringifyJson } from './stringify.ts';
