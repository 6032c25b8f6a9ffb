// rest-calls.js ORIGIN PATH TOKEN: waits for the host, then prints calls per second.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Pool } from 'undici';
import { rateOf } from './rate.js';

const [origin, path, token] = process.argv.slice(2);
const pool = new Pool(origin);
const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };

while (!(await pool.request({ method: 'GET', path: '/healthz' }).catch(() => false))) await setTimeout(50);
const rate = await rateOf(async () => {
  const { body } = await pool.request({ method: 'POST', path, headers, body: '{}' });
  assert.equal((await body.json()).outcome, 'ok');
});
console.log(rate);
process.exit();
