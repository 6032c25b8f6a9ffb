import { build } from 'esbuild';
import { inPackage, inWork } from '../cache.ts';
import { connectorPath } from '../documents.ts';
import { run, runMeasuring } from '../process.ts';
import { OURS, type Row, type Side } from '../row.ts';
import { percentOf, timesFaster, withinMs } from '../targets.ts';

const FETCH = 'openapi-fetch';

/** Sides that run one program, which takes the side's name first. */
function sidesOf(names: string[], program: string, ...args: string[]): Record<string, Side> {
  return Object.fromEntries(names.map((name) => [name, () => runMeasuring(program, name, ...args)]));
}

const rateRow = (method: string, title: string): Row => ({
  name: `calls-${method.toLowerCase()}`,
  title,
  unit: '/s',
  rounds: 5,
  must: [timesFaster(5, FETCH)],
  aim: percentOf(70, 'undici'),
  async sides(origin) {
    await connectorPath('shop');
    return sidesOf([OURS, FETCH, 'undici'], 'calls.js', method, origin);
  },
});

const responseRow = (ids: string, title: string): Row => ({
  name: `response-${ids}-ids`,
  title,
  unit: 'ms',
  rounds: 15,
  must: [timesFaster(1, FETCH)],
  aim: timesFaster(1.5, FETCH),
  async sides(origin) {
    await connectorPath('shop');
    return sidesOf([OURS, FETCH], 'large-response.js', ids, origin);
  },
});

/** What a program pays for using a client. */
export const CALL_ROWS: Row[] = [
  rateRow('GET', 'Calls, GET'),
  rateRow('POST', 'Calls, POST of 1 KB'),
  responseRow('small', '5 MB response'),
  responseRow('large', '5 MB response, every id past 2^53'),
  {
    name: 'first-call',
    title: 'Import Stripe and make a first call',
    unit: 'ms',
    rounds: 9,
    must: [withinMs(250, 'bare Node')],
    aim: withinMs(150, 'bare Node'),
    async sides(origin) {
      await connectorPath('stripe');
      return { [OURS]: () => run('first-call.js', origin), 'bare Node': () => run('nothing.js') };
    },
  },
  {
    name: 'urls',
    title: 'Build a URL',
    unit: '/s',
    rounds: 9,
    must: [timesFaster(2, FETCH)],
    aim: timesFaster(3, FETCH),
    async sides() {
      await build({
        stdin: { contents: "export { compileParameters } from '@oas/serialize'", resolveDir: inPackage('.') },
        conditions: ['@oas/source'],
        bundle: true,
        format: 'esm',
        outfile: inWork('serialize.js'),
      });
      return sidesOf([OURS, FETCH], 'urls.js');
    },
  },
];
