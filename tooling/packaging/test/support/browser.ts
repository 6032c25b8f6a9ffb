import { once } from 'node:events';
import { loopback, openPage } from '@oas/testkit';

const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  const outcome = await import('/page.js').then((page) => ({ value: page.default }), (error) => ({ error: String(error) }));
  await fetch('/outcome', { method: 'POST', body: JSON.stringify(outcome) });
</script>`;

/** Runs a module in Chromium. Gives its default export, and the requests that it sent under `/api`. */
export async function inBrowser(code) {
  const { origin, server, requests } = await loopback(({ url, body }, response) => {
    if (url === '/outcome') server.emit('outcome', JSON.parse(body));
    const [type, text] = url === '/page.js' ? ['text/javascript', code] : ['text/html', PAGE];
    response.setHeader('content-type', `${type}; charset=utf-8`).end(text);
  });
  const gone = openPage(origin).then((error) => [{ error }]);
  const [{ value, error }] = await Promise.race([once(server, 'outcome'), gone]);
  if (error) throw new Error(error);
  return { value, requests: requests.filter(({ url }) => url.startsWith('/api')) };
}
