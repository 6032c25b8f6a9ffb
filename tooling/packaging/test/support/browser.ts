import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loopback, scratchFolder } from '@oas/testkit';
import { onTestFinished } from 'vitest';

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium does not start as root otherwise.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  const outcome = await import('/page.js').then((page) => ({ value: page.default }), (error) => ({ error: String(error) }));
  await fetch('/outcome', { method: 'POST', body: JSON.stringify(outcome) });
</script>`;

/** Shows a page in Chromium until the test ends. It resolves, to what to tell the user, only if the browser has gone. */
export function openPage(url) {
  const program = process.env.CHROMIUM ?? 'chromium';
  const browser = spawn(program, [...FLAGS, `--user-data-dir=${scratchFolder()}`, url]);
  // Its helper processes hold the pipes, so `close` comes only when none can still write to the profile.
  const closed = once(browser, 'close').catch(() => {});
  for (const output of [browser.stdout, browser.stderr]) output.resume();
  onTestFinished(async () => {
    browser.kill();
    await closed;
  });

  return closed.then(() => `could not run ${program}; put it on PATH, or name a browser in CHROMIUM`);
}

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
