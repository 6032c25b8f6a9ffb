// rewrite.js SOURCE TARGET: unpacks a document, and writes it as YAML or as indented JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dump } from 'js-yaml';

const [source, target] = process.argv.slice(2);
const bytes = readFileSync(source);
const document = JSON.parse(source.endsWith('.gz') ? gunzipSync(bytes) : bytes);
writeFileSync(target, target.endsWith('.yaml') ? dump(document, { noRefs: true }) : JSON.stringify(document, null, 2));
