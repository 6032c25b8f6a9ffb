export { ExactNumber, escapeControls, parseExactJson, parseJson, printableJson, stringifyJson } from '@oas/core';
