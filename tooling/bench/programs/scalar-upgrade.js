import { readFileSync, writeFileSync } from 'node:fs';
import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0';

const [source, target] = process.argv.slice(2);
writeFileSync(target, JSON.stringify(upgradeFromTwoToThree(JSON.parse(readFileSync(source, 'utf8'))), null, 2));
