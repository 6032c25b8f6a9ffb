import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formats, formatTypes, typesFile } from '../scripts/format-types.ts';
import { checkFormatVersion } from '../src/index.ts';

test.each(formats)('the generated types of the %s are up to date', async (format) => {
  expect(readFileSync(typesFile(format), 'utf8')).toBe(await formatTypes(format));
});

describe('checkFormatVersion', () => {
  test.each([{}, { format_version: 1 }])('opens %j', (data) => {
    expect(() => checkFormatVersion(data, 'a.json')).not.toThrow();
  });

  test('names the file and both versions when it is newer', () => {
    expect(() => checkFormatVersion({ format_version: 2 }, 'a.json')).toThrow(
      /a\.json .*version 2, newer than version 1/,
    );
  });
});
