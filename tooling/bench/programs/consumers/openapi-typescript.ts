import createClient from 'openapi-fetch';
import type { paths } from './github.js';

const github = createClient<paths>();
const path = { owner: 'octo', repo: 'hello' };
const created = await github.POST('/repos/{owner}/{repo}/issues', {
  params: { path },
  body: { title: 'A bug', labels: ['bug'] },
});
const pulls = await github.GET('/repos/{owner}/{repo}/pulls', { params: { path, query: { state: 'open' } } });
export const number: number | undefined = created.data?.number;
export const titles: string[] = pulls.data?.map(({ title }) => title) ?? [];
// @ts-expect-error: an issue needs a title
await github.POST('/repos/{owner}/{repo}/issues', { params: { path }, body: {} });
