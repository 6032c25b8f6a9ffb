// copy-json.js SOURCE TARGET: the least that any converter does. It parses, and writes an indented file.
import { readFileSync, writeFileSync } from 'node:fs';

const [source, target] = process.argv.slice(2);
writeFileSync(target, JSON.stringify(JSON.parse(readFileSync(source, 'utf8')), null, 2));
