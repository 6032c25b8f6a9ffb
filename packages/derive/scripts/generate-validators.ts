// Precompiles the official OpenAPI schemas, which would otherwise cost every run more than 100 ms.
// tooling/bootstrap runs this, and Git does not hold what it writes.
import { mkdir, writeFile } from 'node:fs/promises';
import { validatorFiles } from './validators.ts';

for (const [file, text] of validatorFiles()) {
  await mkdir(new URL('.', file), { recursive: true });
  await writeFile(file, text);
}
