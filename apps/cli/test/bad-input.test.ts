import { readdirSync } from 'node:fs';
import { scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas } from './support/cli.ts';
import { bookshop } from './support/documents.ts';

const files = {
  'shop.yaml': bookshop,
  'broken.yaml': 'openapi: 3.0.0\ninfo:\n  title: [\npaths: {}\n',
  'page.html': '<!DOCTYPE html>\n<html><body>Sign in</body></html>',
  'package.json': { name: 'not-an-api' },
  'in.json': '{\n  "path": {"id": 1,}\n}',
  'future/manifest.json': { format_version: 2, actions: [] },
};

test.each([
  ['generate gone.yaml --id x', 1, /gone\.yaml/],
  ['generate broken.yaml --id x', 1, /YAML[\s\S]*at broken\.yaml:\d+:\d+/],
  ['generate page.html --id x', 1, /HTML/],
  ['generate package.json --id x', 1, /package\.json[\s\S]*OpenAPI|OpenAPI[\s\S]*package\.json/],
  ['convert broken.yaml -o out.json', 1, /broken\.yaml/],
  ['list future', 1, /format version 2, newer[\s\S]*upgrade/],
  ['list .', 1, /not a connector/],
  ['generate shop.yaml --id Pet-Store', 2, /--id.*Try pet_store/],
  ['generate shop.yaml', 2, /--id/],
  ['generate --id x', 2, /name one document/],
  ['generate shop.yaml --id x --include tag:book', 2, /books/],
  ['generate shop.yaml --id x --base-url nowhere', 2, /base URL|--base-url/],
  ['generate shop.yaml --id x --out shop.yaml', 2, /shop\.yaml is a file/],
  ['generate shop.yaml --id x --out shop.yaml/x', 2, /shop\.yaml, above shop\.yaml\/x, is a file/],
  ['generate shop.yaml --id x --exclude tag:books', 2, /selection leaves no operation/],
  ['genrate shop.yaml', 2, /Did you mean generate/],
  ['call shop.yaml get_bok', 2, /get_bok[\s\S]*get_book/],
  ['call shop.yaml get_book --input {path', 2, /--input is not valid JSON/],
  ['call shop.yaml get_book --input @in.json', 2, /at in\.json:2:20/],
  ['call shop.yaml get_book --input @gone.json', 2, /gone\.json: no such file/],
  ['call shop.yaml get_book --input []', 2, /JSON object/],
  ['call shop.yaml get_book --header oops', 2, /NAME=VALUE/],
  ['call shop.yaml get_book --validate lax', 2, /off, standard, strict/],
])('oas %s exits %i and names the cause', async (args, code, message) => {
  const cwd = scratchFolder(files);
  const before = readdirSync(cwd);
  const run = await oas(cwd, args);
  expect(run).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toMatch(/node:internal|\.js:\d+|fault in oas/);
  expect(readdirSync(cwd).filter((name) => name !== 'report.json')).toEqual(before);
});

test.each(['generate', 'list', 'describe', 'call', 'check', 'convert', 'add-mcp', 'mcp', 'serve'])(
  'oas %s --help shows an example',
  async (command) => {
    expect(await oas(scratchFolder(), [command, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`$ oas ${command}`),
    });
  },
);
