// Writes the TypeScript types of our file formats from their JSON Schemas.
import { writeFile } from 'node:fs/promises';
import { formats, formatTypes, typesFile } from './format-types.ts';

for (const format of formats) await writeFile(typesFile(format), await formatTypes(format));
