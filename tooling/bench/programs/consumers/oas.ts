import { createClient } from '../connectors/github/index.js';

const github = createClient();
const path = { owner: 'octo', repo: 'hello' };
const created = await github.issuesCreate({ path, body: { title: 'A bug', labels: ['bug'] } });
const pulls = await github.pullsList({ path, query: { state: 'open' } });
export const number: number | undefined = created.outcome === 'ok' ? created.body.number : undefined;
export const titles: string[] = pulls.outcome === 'ok' ? pulls.body.map(({ title }) => title) : [];
// @ts-expect-error: an issue needs a title
await github.issuesCreate({ path, body: {} });
