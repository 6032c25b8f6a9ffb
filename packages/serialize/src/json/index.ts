export { parseExactJson } from './exact.ts';
export { ExactNumber } from './exact-number.ts';
export { parseJson } from './parse.ts';
export { escapeControls, printableJson } from './printable.ts';
export { stringifyJson } from './stringify.ts';
