// Measures how cost grows with the size of a document. See docs/corpus.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { documentPath, install } from '../documents.ts';
import { fromCaller, PLACE_OPTIONS } from '../places.ts';
import { shapesWith } from './shapes.ts';

const { values: options } = parseArgs({ options: { ...PLACE_OPTIONS, only: { type: 'string', default: '' } } });
const cache = fromCaller(options.cache);
const only = new RegExp(options.only);
const scratch = mkdtempSync(join(tmpdir(), 'oas-scale-'));

const LOOPBACK = ['--base-url', 'http://127.0.0.1:9'];
const LIST_TOOLS = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;

/** The processor time and peak memory of one run of the CLI, whose output must have `expected` in it. */
function measure(args: string[], expected: string, input = ''): string {
  const preload = ['--import', new URL('./usage.js', import.meta.url).href];
  const { stdout, stderr, output } = spawnSync(
    process.execPath,
    [...preload, join(fromCaller(options.cli), 'bin', 'oas.js'), ...args],
    { cwd: scratch, input, encoding: 'utf8', maxBuffer: Infinity, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] },
  );
  if (!(stdout + stderr).includes(expected)) throw new Error(`oas ${args[0]} failed: ${stdout}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  return `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s (${Math.round(maxRSS / 1024)} MiB)`;
}

function printRow(label: string, document: string, call: string[]): void {
  const cells = [
    measure(['generate', document, '--id', 'api', '--out', 'api'], 'Built'),
    measure(['mcp', 'api', '--tools', 'list', ...LOOPBACK], '"inputSchema"', LIST_TOOLS),
    measure(['call', 'api', ...call, '--dry-run', ...LOOPBACK], '"url"'),
  ];
  rmSync(join(scratch, 'api'), { recursive: true });
  console.log(`| ${[label, ...cells].join(' | ')} |`);
}

try {
  install(cache);
  console.log('| Document | `generate` | Every MCP tool | One call |\n| --- | --- | --- | --- |');
  const github = JSON.parse(readFileSync(documentPath(cache, 'github.com/api.github.com.json'), 'utf8'));
  for (const { name, sizes, make } of shapesWith(github).filter((shape) => only.test(shape.name))) {
    for (const size of sizes) {
      writeFileSync(join(scratch, 'api.json'), JSON.stringify(make(size)));
      printRow(`${name}: ${size.toLocaleString('en')}`, 'api.json', ['send', '--input', '{"body":{"p0":"a"}}']);
    }
  }
  const graph = 'Microsoft Graph beta';
  if (only.test(graph)) printRow(graph, documentPath(cache, 'microsoft.com/graph-beta.json'), ['GET /me']);
} finally {
  rmSync(scratch, { recursive: true });
}
