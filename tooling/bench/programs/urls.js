// urls.js SIDE: prints URLs per second.
import assert from 'node:assert/strict';

const baseUrl = 'http://127.0.0.1';
const PATH = '/repos/{owner}/{repo}/issues';

const SIDES = {
  async oas() {
    const { compileParameters } = await import('./serialize.js');
    const write = compileParameters(PATH, [
      ...['owner', 'repo'].map((name) => ({ name, in: 'path', required: true })),
      ...['state', 'labels', 'page'].map((name) => ({ name, in: 'query' })),
    ]);
    return (params) => baseUrl + write(params).target;
  },
  async 'openapi-fetch'() {
    const { createFinalURL, createQuerySerializer, defaultPathSerializer } = await import('openapi-fetch');
    const querySerializer = createQuerySerializer();
    return (params) =>
      createFinalURL(PATH, { baseUrl, params, querySerializer, pathSerializer: defaultPathSerializer });
  },
};

const build = await SIDES[process.argv[2]]();
const urlOf = (page) =>
  build({ path: { owner: 'octo', repo: 'hello' }, query: { state: 'open', labels: ['bug', 'help wanted'], page } });
assert.equal(urlOf(2), `${baseUrl}/repos/octo/hello/issues?state=open&labels=bug&labels=help%20wanted&page=2`);

const COUNT = 1_000_000;
const start = performance.now();
// Reading a character makes V8 join the pieces of the string, as sending it would.
for (let page = 0; page < COUNT; page++) if (urlOf(page % 100).charCodeAt(20) !== 0x6f) throw new Error('a wrong URL');
console.log((1000 * COUNT) / (performance.now() - start));
