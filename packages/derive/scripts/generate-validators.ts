// Precompiles the official OpenAPI schemas, which would otherwise cost every run more than 100 ms.
import { writeFile } from 'node:fs/promises';
import { validatorFiles } from './validators.ts';

for (const [file, text] of validatorFiles()) await writeFile(file, text);
